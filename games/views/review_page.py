"""The page of a final game. Anyone with its link may open it, so it shows nothing private."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.analysis.reviews import replay_of
from games.daily.spoilers import may_review
from games.dealing.links import deal_address
from games.models import Game, Player, Status
from games.play.lookup import owns


@never_cache
@ensure_csrf_cookie
def review_page(request: HttpRequest, game: Game) -> HttpResponse:
    is_owner = owns(request, game)
    context = {"game": game, "is_owner": is_owner}
    if not may_review(request.user, game):
        reason = {"reason": why_withheld(request, game)}
        return render(request, "games/review_withheld.html", context | reason, status=403)
    details = {
        "boot": replay_of(game) | {"clock_ms": game.clock_ms},
        "player_name": _public_name(game.player),
        "clean": game.status == Status.WON and not game.assisted and not game.undos,
        "show_void": game.void and (is_owner or request.user.is_staff),
        "again": deal_address(game),
    }
    return render(request, "games/review.html", context | details)


def why_withheld(request: HttpRequest, game: Game) -> str:
    if request.user.is_authenticated:
        return _(
            "This daily is still open. Finish your own attempt to see its reviews, "
            "or come back when its date has closed."
        )
    if owns(request, game):
        return _(
            "While a daily is open, its reviews are for accounts that have finished it. "
            "Sign up and this game comes with you, or come back when its date has closed."
        )
    return _(
        "While a daily is open, its reviews are for accounts that have finished it. "
        "Log in and play it, or come back when its date has closed."
    )


def _public_name(player: Player) -> str | None:
    user = player.user
    return user.username if user and user.is_active and not player.anonymous else None
