"""Turning an order into a stored game. Every route that deals comes through here."""

from django.http import HttpRequest

from games.core import limits, live
from games.core.players import ensure_player
from games.models import Game, Player
from games.play import kinds, spoilers, state
from games.play.apply import RESIGN
from games.play.orders import Order
from games.play.store import Request, settle_one


def new_game(request: HttpRequest, order: Order) -> Game:
    player = admit_player(request)
    if order.start:
        spoilers.check_board(request, order.start)
    game = kinds.named(order.kind).deal(player, order)
    if order.replaces != game.id:  # a kind may resume the very game that was to be replaced
        _resign_replaced(player, order)
    return game


def admit_player(request: HttpRequest) -> Player:
    """The one limit on new games."""
    limits.GAMES_PER_ADDRESS.charge(limits.address_of(request))
    player = ensure_player(request)
    limits.GAMES_PER_PLAYER.charge(player.pk)
    return player


def _resign_replaced(player: Player, order: Order) -> None:
    game = player.games.open().filter(id=order.replaces).first() if order.replaces else None
    if game and state.describe(game)["replaceable"]:
        settle_one(Request(game.id, player.pk, RESIGN))
        live.announce(game.id)
