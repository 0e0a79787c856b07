"""How each level plays, and how strong that makes it.

After changing how any of them plays, run tests.benchmarks.computers and copy in its ratings.
"""

from typing import NamedTuple

from games.core.ratings import Rating

_DEVIATION = 30  # their strength is well known, and never changes


class Level(NamedTuple):
    number: int
    points: int  # its fixed rating, from its games against the other levels
    seconds: float  # for a move that is neither hard nor easy
    waste: float  # the moves over par that it allows itself in a usual game
    slips: float  # the chance, before each move, that it tries something else and undoes it
    gives_up: float  # the share of its games

    @property
    def rating(self) -> Rating:
        return Rating(self.points, _DEVIATION)


LEVELS = {
    level.number: level
    for level in (
        Level(1, 1270, seconds=11.9, waste=11, slips=0.10, gives_up=0.08),
        Level(2, 1500, seconds=8.6, waste=7, slips=0.08, gives_up=0.04),
        Level(3, 1767, seconds=5.9, waste=4, slips=0.06, gives_up=0),
        Level(4, 2012, seconds=4.3, waste=2, slips=0.04, gives_up=0),
        Level(5, 2327, seconds=2.55, waste=0.6, slips=0.02, gives_up=0),
    )
}


def nearest(rating: Rating) -> Level:
    return min(LEVELS.values(), key=lambda level: abs(level.points - rating.points))
