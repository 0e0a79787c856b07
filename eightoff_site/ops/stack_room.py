"""Room for deep calls, such as a query inside a template inside a view.

CPython keeps a thread's frames in blocks of 16 KB, and 3.11 gives a block back to the system as
soon as it is empty. A loop at the edge of a block then maps and unmaps memory at every call,
which can be a fifth of a page's time: https://github.com/python/cpython/issues/142183
"""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def with_stack_room(work: Callable[P, T], /, *arguments: P.args, **keywords: P.kwargs) -> T:
    return work(*arguments, **keywords)


# A frame of just over 256 KB gets a block of 512, and the calls below it share the rest.
with_stack_room.__code__ = with_stack_room.__code__.replace(co_stacksize=2**15)
