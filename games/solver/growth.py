"""Making room in a search's table, without overrunning its time."""

import numpy as np

from .allowance import Allowance
from .kernel.native import Words
from .kernel.table import rehash
from .memory import if_room

_ROWS_AT_ONCE = 2**17


def new_table(rows: int) -> Words:
    return np.zeros((rows, 2), np.int64)


def doubled(table: Words, allowance: Allowance) -> Words | None:
    """None if time runs out, or if the two tables would not fit in memory together."""
    if 3 * table.nbytes > allowance.size:
        return None
    larger = if_room(2 * table.nbytes, lambda: new_table(2 * len(table)))
    if larger is None:
        return None
    for start in range(0, len(table), _ROWS_AT_ONCE):
        if allowance.expired:
            return None
        rehash(table[start : start + _ROWS_AT_ONCE], larger)
    return larger
