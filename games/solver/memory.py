"""The memory that all of a process's searches share. Nothing here loads NumPy."""

import math
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

if TYPE_CHECKING:
    from numpy.typing import NDArray

_limit = math.inf
_lock = threading.Lock()
_in_use: "WeakValueDictionary[int, NDArray[Any]]" = WeakValueDictionary()


def limit_memory(megabytes: float) -> None:
    """Keep the searches of all threads within this much together, whatever their own budgets."""
    global _limit
    _limit = megabytes * 2**20


def if_room(size: int, allocate: Callable[[], "NDArray[Any]"]) -> "NDArray[Any] | None":
    """An array of `size` bytes, which counts against the limit for as long as it exists.

    None if it would take more than half of what is left, so that one hard search never leaves
    the next with nothing.
    """
    with _lock:
        if 2 * size > _limit - sum(array.nbytes for array in _in_use.values()):
            return None
        array = allocate()
        _in_use[id(array)] = array
        return array
