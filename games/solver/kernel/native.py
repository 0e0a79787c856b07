"""How functions are compiled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from ..cache import cache_folder, discard_damaged
from .locator import KernelLocator

Function = TypeVar("Function", bound=Callable[..., Any])
Words = NDArray[np.int64]
WORD = numba.int64

# `_nrt` is private to Numba. With it off, passing an array costs no reference counting, which
# saves about 15% of a search for par.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}

discard_damaged()  # before any function is loaded


def inner(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def entry(result: Any, *arguments: Any) -> Callable[[Function], Function]:
    """For a function that Python calls, or that calls itself. Compiles or loads it at once."""

    @_own_settings()
    def compile_now(function: Function) -> Function:
        compiler = numba.njit(result(*arguments), nogil=True, cache=True, **_OPTIONS)
        return cast(Function, compiler(function))

    return compile_now


@contextmanager
def _own_settings() -> Iterator[None]:
    """Numba's settings are the whole program's, which may compile functions of its own."""
    config = numba.config
    before = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES, config.LOOP_VECTORIZE
    config.CACHE_DIR = str(cache_folder())
    config.CACHE_LOCATOR_CLASSES = f"{KernelLocator.__module__}.{KernelLocator.__name__}"
    # Loops over a few cards gain nothing from vector instructions, which are slow to compile.
    config.LOOP_VECTORIZE = False
    try:
        yield
    finally:
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES, config.LOOP_VECTORIZE = before


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def signature(_context: Any, _word: Any) -> Any:
        return WORD(WORD), lambda _context, builder, _signature, words: emit(builder, words[0])

    return cast(Callable[[int], int], intrinsic(signature))


count = _instruction(lambda builder, word: builder.ctpop(word))
lowest = _instruction(lambda builder, word: builder.cttz(word, ir.IntType(1)(0)))
