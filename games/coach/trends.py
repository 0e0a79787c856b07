"""Whether a figure has truly changed between two sets of games, or only wavered."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Literal

Change = Literal["up", "down", "none"]

# Student's t for ten games against ten. Chance passes it upwards once in forty times.
_CONVINCING = 2.1


def change(earlier: Sequence[float], later: Sequence[float]) -> Change:
    """Compare two sets of games. Each is a figure for every game, and has at least two.

    >>> change([0.5, 0.6, 0.5], [0.8, 0.9, 0.8]), change([0.5, 0.9, 0.5], [0.8, 0.5, 0.8])
    ('up', 'none')
    """
    rise = round(fmean(later) - fmean(earlier), 9)
    variance = (_squares(earlier) + _squares(later)) / (len(earlier) + len(later) - 2)
    error = sqrt(variance * (1 / len(earlier) + 1 / len(later)))
    if abs(rise) <= _CONVINCING * error:
        return "none"
    return "up" if rise > 0 else "down"


def _squares(figures: Sequence[float]) -> float:
    mean = fmean(figures)
    return sum((figure - mean) ** 2 for figure in figures)
