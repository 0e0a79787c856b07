"""Searching a start position and those that follow from it. Importing this loads Numba."""

from contextlib import suppress
from functools import cached_property

from games.engine import Position

from .allowance import Allowance
from .frame import Frame
from .kernel.bits import FAR
from .kernel.state import State
from .par_search import OutOfBudget, ParSearch, Win
from .results import Solution, Verdict
from .spelling import count_moves, spell
from .verdict_search import judge

# The part of the time that goes to a proof. The rest shortens the best win, if the proof fails.
_FOR_THE_PROOF = 0.85


class Study:
    """One thread's work on one game. With `cells`, verdicts are for that many cells instead."""

    def __init__(self, start: Position, cells: int | None = None) -> None:
        self._frame = Frame(start, cells)

    @cached_property
    def _par(self) -> ParSearch:
        return ParSearch(self._frame)

    def verdict(self, position: Position, allowance: Allowance) -> Verdict:
        return judge(self._frame, self._frame.state(position), allowance)[0]

    def solve(self, position: Position, allowance: Allowance) -> Solution:
        verdict, steps = judge(self._frame, self._frame.state(position), allowance)
        if verdict is not Verdict.WINNABLE:
            return Solution(verdict)
        line = spell(position, steps, laying=True)
        moves = count_moves(position, line)
        return Solution(verdict, line, moves, shortest=moves == 0)

    def par_is_among(self, position: Position, pars: range, allowance: Allowance) -> bool:
        """Cheaper than finding par, when par is above them all. False if the budget runs out."""
        try:
            win = self._par.any_shortest(self._frame.state(position), allowance, under=pars.stop)
        except OutOfBudget:
            return False
        return win is not None and win.moves in pars

    def improve(
        self, position: Position, known: int, allowance: Allowance
    ) -> tuple[Win | None, bool]:
        """A win in fewer moves than `known` if one is found, and whether none can be shorter."""
        state = self._frame.state(position)
        try:
            win = self._par.shortest(state, allowance.share(_FOR_THE_PROOF), under=known)
        except OutOfBudget:
            return self._shorten(state, known, allowance), False
        return win, win is not None or known <= FAR

    def _shorten(self, state: State, known: int, allowance: Allowance) -> Win | None:
        """Wins are quick to find when the limit leaves slack, so close in from above."""
        best, floor, ceiling = None, 0, min(known, FAR)
        while floor < ceiling and not allowance.expired:
            limit, win = (floor + ceiling) // 2, None
            with suppress(OutOfBudget):
                win = self._par.any_win(state, allowance.share(0.3), limit=limit)
            if win is None:
                floor = limit + 1
            else:
                best, ceiling = win, win.moves
        return best

    def shortest(self, position: Position, allowance: Allowance) -> Solution:
        found = self.solve(position, allowance)
        if found.moves is None:
            return found
        win, proved = self.improve(position, found.moves, allowance)
        if win is None:
            return Solution(found.verdict, found.line, found.moves, proved)
        return Solution(found.verdict, spell(position, win.steps), win.moves, proved)
