"""Turning an order into a stored game."""

import re

from django.utils import timezone

from games import live
from games.analysis import par
from games.daily import attempts
from games.daily.spoilers import decline_open_board
from games.dealing.order import Order
from games.dealing.random_deals import random_deal
from games.models import Deal, Game, Player
from games.models.game import ID_PATTERN
from games.play.apply import RESIGN, fresh_game
from games.play.store import Request, settle_one


def new_game(player: Player, order: Order) -> Game:
    if order.daily:
        game = attempts.begin(player, order.daily, autoplay=order.autoplay, leaving=order.replaces)
        _resign(player, order.replaces)
        return game
    deal = _deal_for(player, order)
    par.solve_soon(deal, player.pk)
    _resign(player, order.replaces)
    practice = deal.number is None or player.games.finished().filter(deal=deal).exists()
    game = fresh_game(
        deal, timezone.now(), autoplay=order.autoplay, player=player, practice=practice
    )
    game.save(force_insert=True)
    return game


def _deal_for(player: Player, order: Order) -> Deal:
    if order.start is None:
        return random_deal(player, order.rules, order.difficulty)
    if order.number is None:
        decline_open_board(order.start)
    return Deal.objects.holding(order.start, order.number)


def _resign(player: Player, game_id: str | None) -> None:
    ordinary = player.games.open().filter(ranked=False)
    if game_id and re.fullmatch(ID_PATTERN, game_id) and ordinary.filter(id=game_id).exists():
        settle_one(Request(game_id, player.pk, RESIGN))
        live.announce(game_id)
