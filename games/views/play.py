"""The page with the board on it."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.dealing.order import read_order
from games.engine import MAX_CELLS
from games.models import Game
from games.play.lookup import find_game, open_games, owns
from games.play.state import describe
from games.players import current_player
from games.refusal import Refusal
from games.views.query import rule_keys
from games.views.review_page import review_page


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return play_page(request, open_games(player).first() if player else None)


@require_safe
def numbered_deal(request: HttpRequest, number: str) -> HttpResponse:
    """Resumes the player's open game of this deal, so that a reload discards nothing."""
    keys = {"deal": int(number), "cells": MAX_CELLS, **rule_keys(request.GET)}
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
    """A final game is its review, for anyone with the link. One in play is private."""
    found = find_game(game_id)
    if found and found.final:
        return review_page(request, found)
    if found and owns(request, found):
        return play_page(request, found)
    if found and request.user.is_staff:
        return redirect("admin:games_game_change", found.id)
    raise Http404


@never_cache
@ensure_csrf_cookie
def play_page(
    request: HttpRequest, game: Game | None, deal: dict[str, Any] | None = None
) -> HttpResponse:
    """With no game, the page asks for `deal` itself: a crawler's visit stores nothing."""
    boot = {
        "game": game and describe(game),
        "deal": deal or {},
    }
    return render(request, "games/play.html", {"boot": boot})
