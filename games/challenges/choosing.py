"""The page for choosing which game to send, to anyone or to one player."""

from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.challenges import sending, wording
from games.challenges.results import shown_entries
from games.core.names import account_named, named_player, public_name
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.history.queries import games_of
from games.models import Game, Player
from games.models.challenge import CHALLENGE

_MOST_GAMES = 6
_MOST_CONSIDERED = 12


class Addressee(NamedTuple):
    player: Player
    known_deal: int | None = None  # of the challenge that is being answered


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
            return _send(request, to.player if to else None)
        except Refusal as refusal:
            messages.error(request, str(refusal.message))
            status = refusal.status
    context = {
        "name": to and public_name(to.player),
        "games": [(game, wording.score(game)) for game in _sendable(request, to)],
    }
    return render(request, "challenges/choose.html", context, status=status)


def _send(request: HttpRequest, to: Player | None) -> HttpResponse:
    player = named_player(request, request.POST.get("name"))
    name = {"name": to and public_name(to)}
    if to and "game" not in request.POST:
        game = sending.deal_to_send(request, player, to)
        messages.info(request, _("When this game is over, it goes to %(name)s.") % name)
        return redirect(game)
    game = sending.sendable_game(request, request.POST.get("game", ""))
    challenge = sending.send(request, game, to)
    if to:
        messages.success(request, _("Sent. %(name)s will see it on their next visit.") % name)
    return redirect(challenge)


def _addressee(request: HttpRequest) -> Addressee | None:
    viewer = current_player(request)
    username, answer = request.GET.get("to"), request.GET.get("answer")
    if username is None and answer is None:
        return None
    found = _answered(viewer, answer) if answer is not None else _named(username or "")
    if found is None:
        raise Refusal("not_found", _("There is no such player to challenge."))
    if found.player == viewer:
        raise Refusal("not_found", _("You cannot challenge yourself."))
    return found


def _named(username: str) -> Addressee | None:
    """Only a player who has a profile."""
    player = account_named(username)
    return Addressee(player) if player and not player.anonymous else None


def _answered(viewer: Player | None, key: str) -> Addressee | None:
    if viewer is None or not (key.isdecimal() and len(key) < 19):
        return None
    entries = shown_entries().filter(pk=int(key), challenge__entries__player=viewer)
    entry = entries.select_related("player__user", "challenge").first()
    return Addressee(entry.player, entry.challenge.deal_id) if entry else None


def _sendable(request: HttpRequest, to: Addressee | None) -> list[Game]:
    """The latest. A deal that came in a challenge would be no news to whoever sent it."""
    games = games_of(current_player(request)).filter(final=True, started=True, void=False)
    if to:
        games = games.exclude(kind=CHALLENGE).exclude(deal=to.known_deal)
    latest = games.select_related("deal").order_by("-created_at")[:_MOST_CONSIDERED]
    return [game for game in latest if not sending.why_unsendable(request, game)][:_MOST_GAMES]
