"""Deals that have no number and can be won, for contests. Nothing here searches."""

import secrets
from dataclasses import replace

from games.engine import COLUMNS, SUITS, Position, Rules
from games.engine.rearranging import Rearrangement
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
    columns = _chance.sample(range(len(COLUMNS)), len(COLUMNS))
    board = Rearrangement(suits, columns).position(start)
    held = [card for card in board.cells if card is not None]
    _chance.shuffle(held)
    return replace(board, cells=(*held, *[None] * start.free_cells))


def _from_reserve(rules: Rules, difficulty: Difficulty | None) -> Deal:
    """The line that makes its par is found later, as for any deal of the reserve."""
    known = reserve.preview(rules, _chance.choice(sorted(reserve.numbers(rules, difficulty))))
    stored = Deal.objects.holding(reordered(known.start))
    stored.solved = stored.winnable = stored.par_proved = True
    stored.par, stored.difficulty = known.par, known.difficulty
    stored.save()
    return stored
