"""Choosing a random deal that can be won. Nothing here searches."""

import secrets

from games import solver
from games.engine import Rules
from games.models import Deal, Player
from games.play import reserve, stock


def random_deal(player: Player, rules: Rules, difficulty: solver.Difficulty | None) -> Deal:
    return stock.take(stock.Shelf(rules, difficulty)) or _from_reserve(player, rules, difficulty)


def numbers_dealt(player: Player, rules: Rules) -> set[int | None]:
    games = player.games.filter(deal__cells=rules.cells, deal__any_card=rules.any_card)
    return set(games.values_list("deal__number", flat=True))


def _from_reserve(player: Player, rules: Rules, difficulty: solver.Difficulty | None) -> Deal:
    """One that nobody has had while there are any, and then one that is new to this player."""
    numbers = reserve.numbers(rules, difficulty)
    stored = Deal.objects.filter(cells=rules.cells, any_card=rules.any_card, number__in=numbers)
    unused = list(numbers.difference(stored.values_list("number", flat=True)))
    while unused:
        found, is_new = reserve.store(rules, unused.pop(secrets.randbelow(len(unused))))
        if is_new:  # else another request has just taken it
            return found
    unplayed = numbers - numbers_dealt(player, rules)
    return reserve.store(rules, secrets.choice(list(unplayed or numbers)))[0]
