"""Deals that have no number and can be won, for contests. Nothing here searches."""

import secrets

from games.engine import SUITS, Card, Position, Rules
from games.models import Deal
from games.play import reserve, stock
from games.solver import Difficulty

_chance = secrets.SystemRandom()


def secret_deal(rules: Rules, difficulty: Difficulty | None) -> Deal:
    shelf = stock.Shelf(rules, difficulty, secret=True)
    return stock.take(shelf) or _from_reserve(rules, difficulty)


def reordered(start: Position) -> Position:
    """One of the 23 million boards that differ only in the order of columns, cells and suits.

    They all have one par and one grade.
    """
    suits = _chance.sample(range(len(SUITS)), len(SUITS))

    def recoloured(card: Card) -> Card:
        return Card.of(card.rank, suits[card.suit])

    columns = [tuple(map(recoloured, column)) for column in start.columns]
    held = [recoloured(card) for card in start.cells if card is not None]
    _chance.shuffle(columns)
    _chance.shuffle(held)
    return Position(tuple(columns), (*held, *[None] * start.free_cells), any_card=start.any_card)


def _from_reserve(rules: Rules, difficulty: Difficulty | None) -> Deal:
    """The line that makes its par is found later, as for any deal of the reserve."""
    known = reserve.preview(rules, _chance.choice(sorted(reserve.numbers(rules, difficulty))))
    stored = Deal.objects.holding(reordered(known.start))
    stored.solved = stored.winnable = stored.par_proved = True
    stored.par, stored.difficulty = known.par, known.difficulty
    stored.save()
    return stored
