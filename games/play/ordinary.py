"""The ordinary game: a chosen or random deal, and all practice."""

from django.db.models import Q
from django.utils import timezone

from games.models import Deal, Game, Player
from games.models.game import FINISHED, ORDINARY
from games.play import kinds, par
from games.play.apply import fresh_game
from games.play.orders import Order
from games.play.random_deals import random_deal


class Ordinary(kinds.Kind):
    name = ORDINARY

    def deal(self, player: Player, order: Order) -> Game:
        if order.start is None:
            deal = random_deal(player, order.rules, order.difficulty)
        else:
            deal = Deal.objects.holding(order.start, order.number)
            par.solve_soon(deal, player.pk)
        game = ordinary_game(player, deal, order)
        game.save(force_insert=True)
        return game


def ordinary_game(player: Player, deal: Deal, order: Order) -> Game:
    """Unsaved. It is practice on a pasted board, or on a deal that the player has finished."""
    played = player.games.filter(FINISHED | Q(id=order.replaces, started=True), deal=deal)
    practice = deal.number is None or played.exists()
    autoplay = order.autoplay_for(player)
    return fresh_game(deal, timezone.now(), autoplay=autoplay, player=player, practice=practice)
