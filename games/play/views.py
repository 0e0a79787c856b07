"""The page with the board on it."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.core.players import current_player
from games.core.previews import Preview
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.core.staff import may_see_games
from games.engine import MAX_CELLS, read_deal_number
from games.models import Game
from games.play import kinds, next_deal, previews
from games.play.addresses import deal_address
from games.play.inlined import render_inlined
from games.play.lookup import open_games, owns
from games.play.orders import read_order, rule_keys
from games.play.state import snapshot


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if game := _resumable(request).first():
        return play_page(request, snapshot(game), previews.of_home())
    return play_page(
        request, {"next": next_deal.at_random(current_player(request))}, previews.of_home()
    )


@require_safe
def numbered_deal(request: HttpRequest, number: str) -> HttpResponse:
    """Resumes the player's open game of this deal, so that a reload discards nothing."""
    keys = {"deal": read_deal_number(number), "cells": MAX_CELLS, **rule_keys(request.GET)}
    try:
        order = read_order(keys)
    except Refusal as refusal:
        return not_found_page(request, refusal.message)
    assert order.number
    games, rules = _resumable(request), order.rules
    game = games.filter(
        deal__number=keys["deal"], deal__cells=rules.cells, deal__any_card=rules.any_card
    ).first()
    cards = snapshot(game) if game else {"next": next_deal.numbered(order.number, rules)}
    return play_page(request, cards | {"deal": keys}, previews.of_deal(order.number, rules))


def unfinished_game(request: HttpRequest, game: Game) -> HttpResponse:
    """A game in play is private."""
    if owns(request, game):
        elsewhere = not kinds.of(game).on_the_table and deal_address(game)
        return redirect(elsewhere) if elsewhere else play_page(request, snapshot(game))
    if may_see_games(request):
        return redirect("admin:games_game_change", game.id)
    raise Http404


@never_cache
@ensure_csrf_cookie
def play_page(
    request: HttpRequest, boot: dict[str, Any], preview: Preview | None = None
) -> HttpResponse:
    """With no game in `boot`, the page asks for one itself: a crawler's visit stores nothing."""
    context: dict[str, Any] = {
        "boot": {"game": None, "deal": {}} | boot,
        "preview": preview,
        "draws_first_sight": not settings.DEBUG,  # that script must be built
    }
    # A service worker has the files too, and serves the page under the usual policy.
    has_files = current_player(request) or "Service-Worker-Navigation-Preload" in request.headers
    if settings.DEBUG or has_files:
        return render(request, "play/table.html", context)
    return render_inlined(request, "play/table.html", context)


def _resumable(request: HttpRequest) -> QuerySet[Game]:
    """The player's open games: the latest first, but any that has a move before any without."""
    player = current_player(request)
    games = open_games(player) if player else Game.objects.none()
    switched_off = [kind.name for kind in kinds.every() if kinds.is_switched_off(kind)]
    return games.exclude(kind__in=switched_off).order_by("-started", "-touched_at")
