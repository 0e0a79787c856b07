"""A date's deal with no search, for a Start that comes while the solver is compiling.

patterns.txt lists thousands of deals whose par and score were proved ahead of time. Reordering a
deal's columns, cells and suits changes neither, and gives 23 million boards for each.
"""

import secrets
from importlib.resources import files

from games.engine import MIN_CELLS, deal
from games.models import Deal
from games.play.secret_deals import reordered
from games.solver import grade

_chance = secrets.SystemRandom()


def store_one(scores: range) -> Deal:
    """Its line is still to be found."""
    fitting = [(n, par, cells) for n, par, cells in patterns() if par + cells - MIN_CELLS in scores]
    number, par, cells = _chance.choice(fitting)
    stored = Deal.objects.holding(reordered(deal(number)))
    stored.winnable, stored.par, stored.par_proved = True, par, True
    stored.solved, stored.difficulty = True, grade(par, cells)
    stored.save()
    return stored


def patterns() -> list[tuple[int, ...]]:
    """Each deal's number, par and fewest cells."""
    lines = files("games.daily").joinpath("patterns.txt").read_text().splitlines()
    return [tuple(map(int, line.split())) for line in lines if not line.startswith("#")]
