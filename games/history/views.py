"""The list of a player's games, with its downloads."""

from collections.abc import Callable, Iterator
from datetime import tzinfo

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core import limits
from games.core.downloads import download
from games.core.players import current_player
from games.core.refusal import Refusal
from games.history import exports
from games.history.filters import HistoryFilter
from games.history.queries import games_of, in_full
from games.models import Player, Star
from games.play.dealing import new_game
from games.play.lookup import find_game, owns
from games.play.orders import Order

PAGE_SIZE = 25
_FORMATS: dict[str, tuple[Callable[[Player | None, tzinfo], Iterator[bytes]], str]] = {
    "csv": (exports.as_csv, "text/csv; charset=utf-8"),
    "json": (exports.as_json, "application/json"),
}


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    form = HistoryFilter(request.GET)
    player = current_player(request)
    ids = form.select(games_of(player))
    only = form.chosen.get("only")
    shows_starred = only == "starred"
    page = Paginator(ids, PAGE_SIZE).get_page(request.GET.get("page"))
    games = in_full(list(page))
    context = {
        "form": form,
        "page": page,
        "games": games,
        "has_played": any(game.started for game in games),
        # The starred games have a tab beside the results', so the form's count leaves them out.
        "filters": len(form.chosen.keys() - {"result", "sort"}) - shows_starred,
        "shows_starred": shows_starred,
        "has_stars": player and Star.objects.filter(game__player=player).exists(),
        "only_beside_result": None if shows_starred else only,
    }
    return render(request, "history/history.html", context)


@require_POST
def deal_again(request: HttpRequest, game_id: str) -> HttpResponse:
    """For a board with no number, which no address can name."""
    game = find_game(game_id)
    if game is None or game.daily_id or not owns(request, game):
        raise Http404
    deal = game.deal
    untouched = game.player.games.open().filter(deal=deal, started=False).exclude(id=game.id)
    if waiting := untouched.first():  # the button was pressed twice
        return redirect(waiting)
    try:
        return redirect(new_game(request, Order(deal.rules, deal.number, deal.start)))
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return redirect("history")


@require_safe
@never_cache
def export(request: HttpRequest, kind: str) -> HttpResponseBase:
    player = current_player(request)
    if _session_has_ended(request, player):
        return render(request, "history/export_refused.html", status=403)
    try:
        if player:
            limits.EXPORTS.charge(player.pk)
    except Refusal:
        return render(request, "429.html", status=429)
    write, content_type = _FORMATS[kind]
    chunks = write(player, timezone.get_current_timezone())
    return download(request, chunks, f"eightoff-{timezone.localdate()}.{kind}", content_type)


def _session_has_ended(request: HttpRequest, player: Player | None) -> bool:
    """An account's links name it, since the browser may be a guest or another account by now."""
    if account := request.GET.get("account"):
        return account != request.user.get_username()
    return player is None and bool(request.COOKIES)  # a client with none had no session to lose
