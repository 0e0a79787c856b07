"""The page with the board on it."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.dealing.order import read_order
from games.models import Game
from games.play.lookup import find_game, open_games, owns
from games.play.state import describe
from games.players import current_player
from games.refusal import Refusal


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return play_page(request, open_games(player).first() if player else None)


@require_safe
def numbered_deal(request: HttpRequest, number: str) -> HttpResponse:
    """Resumes the player's open game of this deal, so that a reload discards nothing."""
    cells = request.GET.get("cells", "8")
    keys = {
        "deal": int(number),
        "cells": int(cells) if cells.isdecimal() and len(cells) < 9 else cells,
        "any_card": request.GET.get("any_card", "").lower() in ("1", "true", "on"),
    }
    try:
        rules = read_order(keys).rules
    except Refusal as refusal:
        return render(request, "404.html", {"reason": refusal.message}, status=404)
    player = current_player(request)
    games = open_games(player) if player else Game.objects.none()
    same = games.filter(deal__number=number, deal__cells=rules.cells, deal__any_card=rules.any_card)
    return play_page(request, same.first(), keys)


@require_safe
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    found = find_game(game_id)
    if found is None or not owns(request, found):
        raise Http404
    return play_page(request, found)


@never_cache
@ensure_csrf_cookie
def play_page(
    request: HttpRequest, game: Game | None, deal: dict[str, Any] | None = None
) -> HttpResponse:
    """With no game, the page asks for `deal` itself: a crawler's visit stores nothing."""
    boot = {
        "game": game and describe(game),
        "deal": deal or {},
        "signed_in": request.user.is_authenticated,
    }
    return render(request, "games/play.html", {"boot": boot})
