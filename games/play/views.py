"""The page with the board on it."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.core.players import current_player
from games.core.refusal import Refusal
from games.engine import MAX_CELLS
from games.models import Game
from games.play.lookup import open_games, owns
from games.play.orders import read_order, rule_keys
from games.play.state import describe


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


def unfinished_game(request: HttpRequest, game: Game) -> HttpResponse:
    """A game in play is private."""
    if owns(request, game):
        return play_page(request, game)
    if request.user.is_staff:
        return redirect("admin:games_game_change", game.id)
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
    return render(request, "play/table.html", {"boot": boot})
