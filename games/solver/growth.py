"""Making room in a search's table, without overrunning its time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .allowance import Allowance
from .kernel.native import Words
from .kernel.table import rehash
from .memory import if_room

_ROWS_AT_ONCE = 2**17
_LARGE_BYTES = 2**23
# glibc may keep a smaller block for its thread when it is freed, but gives this much back.
_ALWAYS_RETURNED_BYTES = 2**25


def new_table(rows: int) -> Words:
    return np.zeros((rows, 2), np.int64)


def twice_as_long(array: NDArray[Any]) -> NDArray[Any] | None:
    """A new array of zeros, or None if other searches have the memory."""
    size, shape = 2 * array.nbytes, (2 * len(array), *array.shape[1:])
    # What is asked for and never touched takes no memory.
    asked = max(size, _ALWAYS_RETURNED_BYTES) if size >= _LARGE_BYTES else size
    return if_room(size, lambda: np.ndarray(shape, array.dtype, np.zeros(asked, np.uint8).data))


def doubled(table: Words, allowance: Allowance) -> Words | None:
    """None if time runs out, or if the two tables would not fit in memory together."""
    if 3 * table.nbytes > allowance.size:
        return None
    larger = twice_as_long(table)
    if larger is None:
        return None
    for start in range(0, len(table), _ROWS_AT_ONCE):
        if allowance.expired:
            return None
        rehash(table[start : start + _ROWS_AT_ONCE], larger)
    return larger
