"""The list of a player's games, and the routes to the rest of their record."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, re_path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.dealing.new_game import new_game
from games.dealing.order import Order
from games.models.game import ID_PATTERN
from games.play.lookup import find_game, owns
from games.players import current_player
from games.refusal import Refusal
from games.stats.filters import HistoryFilter
from games.stats.history import games_of, in_full
from games.views import exports, stats

PAGE_SIZE = 25


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    form = HistoryFilter(request.GET)
    ids = form.select(games_of(current_player(request)))
    page = Paginator(ids, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "games": in_full(list(page)),
        "filters": len(form.chosen.keys() - {"result", "sort"}),
    }
    return render(request, "games/history.html", context)


@require_POST
def deal_again(request: HttpRequest, game_id: str) -> HttpResponse:
    """For a board with no number, which no address can name."""
    game = find_game(game_id)
    if game is None or game.daily_id or not owns(request, game):
        raise Http404
    player, deal = game.player, game.deal
    try:
        limits.GAMES_PER_ADDRESS.charge(limits.address_of(request))
        limits.GAMES_PER_PLAYER.charge(player.pk)
        order = Order(deal.rules, deal.number, deal.start, autoplay=player.wants_autoplay)
        return redirect(new_game(player, order))
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return redirect("history")


urlpatterns = [
    path("history", history, name="history"),
    re_path(f"^history/(?P<game_id>{ID_PATTERN})/again$", deal_again, name="deal_again"),
    re_path(r"^history/export\.(?P<kind>csv|json)$", exports.export, name="export"),
    path("stats", stats.page, name="stats"),
    path("api/stats", stats.figures),
]
