"""The page of a final game. Anyone with its link may open it, so it shows nothing private."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis.reviews import replay_of
from games.core.names import public_name
from games.core.previews import Preview
from games.core.staff import may_see_games
from games.models import Game, Status
from games.play import previews, spoilers
from games.play.addresses import deal_address
from games.play.lookup import game_to_show, owns
from games.play.views import unfinished_game


@require_safe
def game_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_show(request, game_id)
    if game is None:
        raise Http404
    return review_page(request, game) if game.final else unfinished_game(request, game)


@never_cache
@ensure_csrf_cookie
def review_page(request: HttpRequest, game: Game) -> HttpResponse:
    is_owner = owns(request, game)
    context: dict[str, object] = {"game": game, "is_owner": is_owner}
    if reason := spoilers.why_withheld(request, game):
        context["reason"] = reason
        return render(request, "analysis/review_withheld.html", context, status=403)
    name = public_name(game.player)
    details = {
        "boot": replay_of(game) | {"clock_ms": game.clock_ms},
        "player_name": str(name) if name.sort == "account" or name.bot else None,
        "clean": game.status == Status.WON and not game.assisted and not game.undos,
        "show_void": game.void and (is_owner or may_see_games(request)),
        "again": deal_address(game),
        "preview": _preview(game),
    }
    return render(request, "analysis/review.html", context | details)


def _preview(game: Game) -> Preview:
    name = render_to_string("partials/game_name.html", {"game": game})  # which escapes it
    if game.status == Status.WON:
        result = ngettext(
            "A win at Eight Off solitaire in %(moves)s move. Replay it, or try the deal.",
            "A win at Eight Off solitaire in %(moves)s moves. Replay it, or try the deal.",
            game.moves,
        ) % {"moves": game.moves}
    else:
        result = _("A game of Eight Off solitaire. Replay it, or try the deal.")
    title = format_html("{} · {}", _("Review"), name)
    return Preview(title, result, previews.picture_address(game), game.get_absolute_url())
