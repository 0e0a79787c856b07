"""The page for choosing which game to send, to anyone or to one player."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.challenges import outgoing, sending, wording
from games.challenges.results import shown_entries
from games.core.names import account_named, named_player, public_name
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.history.queries import games_of
from games.models import Game, Player
from games.models.game import counted

_MOST_GAMES = 6
_MOST_CONSIDERED = 12


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """`to` is a username. `answer` is an entry in a challenge of the caller's, so even a guest."""
    try:
        to = _addressee(request)
    except Refusal as refusal:
        return not_found_page(request, refusal.message)
    status = 200
    if request.method == "POST":
        try:
            return _send(request, to)
        except Refusal as refusal:
            messages.error(request, str(refusal.message))
            status = refusal.status
    context = {
        "name": to and public_name(to),
        "games": [(game, wording.score(game)) for game in _sendable(request, to)],
    }
    return render(request, "challenges/choose.html", context, status=status)


def _send(request: HttpRequest, to: Player | None) -> HttpResponse:
    player = named_player(request, request.POST.get("name"))
    name = {"name": to and public_name(to)}
    if to and "game" not in request.POST:
        game = outgoing.deal(request, player, to)
        messages.info(request, _("When this game is over, it goes to %(name)s.") % name)
        return redirect(game)
    game = sending.sendable_game(request, request.POST.get("game", ""))
    challenge = sending.send(request, game, to)
    if to:
        messages.success(request, _("Sent. %(name)s will see it on their next visit.") % name)
    return redirect(challenge)


def _addressee(request: HttpRequest) -> Player | None:
    viewer = current_player(request)
    username, answer = request.GET.get("to"), request.GET.get("answer")
    if username is None and answer is None:
        return None
    found = _answered(viewer, answer) if answer is not None else _named(username or "")
    if found is None:
        raise Refusal("not_found", _("There is no such player to challenge."))
    if found == viewer:
        raise Refusal("not_found", _("You cannot challenge yourself."))
    return found


def _named(username: str) -> Player | None:
    """Only a player who has a profile."""
    player = account_named(username)
    return player if player and not player.anonymous else None


def _answered(viewer: Player | None, key: str) -> Player | None:
    if viewer is None or not (key.isdecimal() and len(key) < 19):
        return None
    entries = shown_entries().filter(pk=int(key), challenge__entries__player=viewer)
    entry = entries.select_related("player__user").first()
    return entry.player if entry else None


def _sendable(request: HttpRequest, to: Player | None) -> list[Game]:
    """The latest. Practice takes no place, and nor would a friend's second game of a deal."""
    games = games_of(current_player(request)).filter(counted(), final=True)
    if to:
        games = games.exclude(deal__in=to.games.filter(started=True).values("deal"))
        games = games.exclude(id__in=to.challenge_notices.values("entry__game"))
    latest = games.select_related("deal").order_by("-created_at")[:_MOST_CONSIDERED]
    return [game for game in latest if not sending.why_unsendable(request, game)][:_MOST_GAMES]
