"""The field's moves, as bars that start at par."""

from collections import Counter
from typing import NamedTuple

_FEWEST_BARS, _MOST_BARS = 8, 24


class Histogram(NamedTuple):
    bars: list[tuple[str, int]]
    par: str
    own: str | None


def histogram(by_moves: Counter[int], par: int, own_moves: int | None) -> Histogram:
    """One bar for each number of moves. A long tail is gathered in the last bar."""
    longest = max(par + _FEWEST_BARS - 1, own_moves or 0, *by_moves)
    last = min(longest, par + _MOST_BARS - 1)

    def label(moves: int) -> str:
        return f"{last}+" if moves >= last and longest > last else str(moves)

    bars = dict.fromkeys(map(label, range(min([par, *by_moves]), last + 1)), 0)
    for moves, count in by_moves.items():
        bars[label(moves)] += count
    own = None if own_moves is None else label(own_moves)
    return Histogram(list(bars.items()), label(par), own)
