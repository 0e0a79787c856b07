"""Running the search for shortest wins within an allowance."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from .allowance import Allowance
from .frame import Frame, record
from .growth import doubled, new_table
from .kernel.bits import FAR
from .kernel.first_win import first_win
from .kernel.par import OUT_OF_FUEL, PROBE_DTYPE, win_within
from .kernel.state import State

_FIRST_ROWS = 2**14
_MEMO_ROWS = 2**16
# A few milliseconds' work between looks at the clock.
_FUEL = 2**14


class Win(NamedTuple):
    moves: int
    steps: list[int]


class OutOfBudget(Exception):
    pass


class ParSearch:
    """Questions about the states of one frame. What one answer proves speeds up the next."""

    def __init__(self, frame: Frame) -> None:
        self._layout = frame.layout
        self._memo = np.zeros(_MEMO_ROWS, np.int64)
        self._probe = record(PROBE_DTYPE)
        self._forget()

    def shortest(self, state: State, allowance: Allowance, *, under: int) -> Win | None:
        """Like `any_shortest`, but always the same win, if the allowance lasts."""
        if win := self.any_shortest(state, allowance, under=under):
            with suppress(OutOfBudget):
                return self._win(self._run(first_win, state, win.moves, allowance))
        return win

    def any_shortest(self, state: State, allowance: Allowance, *, under: int) -> Win | None:
        """A shortest win, or None if none takes fewer moves than `under`. Raises OutOfBudget."""
        limit = 0
        while limit < min(under, FAR):
            moves = self._run(win_within, state, limit, allowance)
            if moves <= limit:
                return self._win(moves)
            limit = moves
        return None

    def any_win(self, state: State, allowance: Allowance, *, limit: int) -> Win | None:
        """Some win within the limit, or None if there is none. Raises OutOfBudget."""
        moves = self._run(win_within, state, limit, allowance)
        return self._win(moves) if moves <= limit else None

    def _forget(self) -> None:
        self._table = new_table(_FIRST_ROWS)
        self._probe["rows"] = 0

    def _win(self, moves: int) -> Win:
        return Win(moves, self._probe["steps"][: self._probe["length"]].tolist())

    def _run(
        self, search: Callable[..., int], state: State, limit: int, allowance: Allowance
    ) -> int:
        """Refuel a search until it has its answer."""
        moves = OUT_OF_FUEL
        while moves == OUT_OF_FUEL:
            if allowance.expired:
                raise OutOfBudget
            self._probe["fuel"] = min(self._make_room(allowance), _FUEL)
            moves = search(self._layout, self._memo, self._table, self._probe, state, limit, 0)
        return moves

    def _make_room(self, allowance: Allowance) -> int:
        """How many more states the table can take, which is at least a quarter of its rows."""
        if self._probe["rows"] > len(self._table) // 2:
            larger = doubled(self._table, allowance.less(self._memo.nbytes))
            if larger is None:
                self._forget()
                raise OutOfBudget
            self._table = larger
        return len(self._table) * 3 // 4 - int(self._probe["rows"])
