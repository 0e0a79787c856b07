"""A date's deal with no search, for a Start that comes while the solver is compiling.

patterns.txt lists thousands of deals whose par and score were proved ahead of time. Reordering a
deal's columns, cells and suits changes neither, and gives 23 million boards for each.
"""

import secrets
from importlib.resources import files

from games.engine import MIN_CELLS, SUITS, Card, Position, deal
from games.models import Deal
from games.solver import grade

_chance = secrets.SystemRandom()


def store_one(scores: range) -> Deal:
    """Its line is still to be found."""
    fitting = [(n, par, cells) for n, par, cells in patterns() if par + cells - MIN_CELLS in scores]
    number, par, cells = _chance.choice(fitting)
    stored = Deal.objects.holding(_reordered(deal(number)))
    stored.winnable, stored.par, stored.par_proved = True, par, True
    stored.solved, stored.difficulty = True, grade(par, cells)
    stored.save()
    return stored


def patterns() -> list[tuple[int, ...]]:
    """Each deal's number, par and fewest cells."""
    lines = files("games.daily").joinpath("patterns.txt").read_text().splitlines()
    return [tuple(map(int, line.split())) for line in lines if not line.startswith("#")]


def _reordered(start: Position) -> Position:
    suits = _chance.sample(range(len(SUITS)), len(SUITS))

    def recoloured(card: Card) -> Card:
        return Card.of(card.rank, suits[card.suit])

    columns = [tuple(map(recoloured, column)) for column in start.columns]
    held = [recoloured(card) for card in start.cells if card is not None]
    _chance.shuffle(columns)
    _chance.shuffle(held)
    return Position(tuple(columns), (*held, *[None] * start.free_cells))
