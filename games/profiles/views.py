"""A player's profile, and its owner's choice of how much it shows."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core import limits
from games.core.names import account_named, public_name
from games.core.players import current_player, ensure_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response, not_found_page
from games.models import Game, Profile
from games.profiles import history, public, schema


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    viewer, player = current_player(request), public.find(name)
    if player is None:
        return not_found_page(request, _why_none(request, name))
    full = public.shows_history(player)
    context = {
        "name": str(player),
        "full": full,
        "is_own": player == viewer,
        "tiles": public.tiles(player, full=full),
        "player": player,
        "records": public.head_to_head(viewer, player),
    }
    return render(request, "profiles/profile.html", context)


@api(schema.PROFILE)
def as_json(request: HttpRequest, name: str) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    player = public.find(name)
    if player is None:
        raise Refusal("not_found", _why_none(request, name))
    full = public.shows_history(player)
    tiles = public.tiles(player, full=full)
    return json_response(
        schema.PublicProfile(
            name=str(player),
            bot=public_name(player).bot,
            shows_history=full,
            figures={key: value for tile in tiles for key, value in tile.figures.items()},
            wins=[
                schema.PublicWin(
                    kind=win.kind, date=str(win.day), title=win.title, figures=dict(win.figures)
                )
                for win in public.wins(player)
            ],
            games=[_public_game(game) for game in history.latest(player)] if full else [],
            head_to_head=[
                schema.Meetings(contests=each.label, won=each.won, drawn=each.drawn, lost=each.lost)
                for each in public.head_to_head(current_player(request), player)
            ],
        )
    )


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def choose(request: HttpRequest) -> HttpResponse:
    """Leads to the caller's own profile, which is where a GET comes back after a login."""
    player = ensure_player(request)
    if request.method == "POST":
        try:
            limits.COMMANDS.charge(player.pk)
        except Refusal:
            return render(request, "429.html", status=429)
        choice = request.POST.get("history")
        if choice not in ("show", "hide"):
            return render(request, "400.html", status=400)
        full = choice == "show"
        Profile.objects.update_or_create(player=player, defaults={"shows_history": full})
        shown, hidden = _("Your profile now shows your history."), _("Your history is now private.")
        messages.success(request, shown if full else hidden)
    return redirect(public_name(player).url or "account")


def _why_none(request: HttpRequest, name: str) -> str:
    if request.user.is_authenticated and account_named(name) == current_player(request):
        return _("You keep your name off leaderboards, so you have no profile.")
    return _("No player has a profile under that name.")


def _public_game(game: Game) -> schema.PublicGame:
    return {
        "date": timezone.localdate(vars(game)["played_at"]).isoformat(),
        "difficulty": game.deal.difficulty or None,
        "status": game.status,
        "assisted": game.assisted,
        "moves": game.moves,
    }
