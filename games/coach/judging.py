"""Proving a choice right or wrong, and naming the habit behind a mistake."""

import time
from typing import NamedTuple

from games import solver
from games.coach.choices import Choice
from games.engine import CELLS, COLUMNS, Move, Position
from games.solver import Budget, Solution, Verdict

SECONDS_A_GAME, SECONDS_A_POSITION = 30, 2
# Far less than all searches share, so that a study never leaves a hint short of memory.
_MEGABYTES = 32


class Fault(NamedTuple):
    """Why a choice is a mistake. games.models.Mistake describes the fields."""

    habit: str
    cost: int | None
    par: int | None
    better: tuple[Move, ...]


class Judgement(NamedTuple):
    choice: Choice
    fault: Fault | None


class Judge:
    """Judges the choices of one game, within one allowance of time."""

    def __init__(self, start: Position) -> None:
        self._search = solver.shortest_after(start)
        self._found: dict[Position, Solution] = {}
        self._seconds_left: float = SECONDS_A_GAME

    def judge(self, choice: Choice) -> Judgement | None:
        """None if the game was already lost, or if the time ran out before a proof."""
        before = self._shortest(choice.position)
        if before.moves is None:
            return None
        after = self._shortest(choice.position.play(choice.move))
        if after.verdict is Verdict.UNWINNABLE:
            return Judgement(choice, self._fault(choice, before, None))
        if after.moves is None or not before.shortest:
            return None
        if after.moves < before.moves:
            return Judgement(choice, None)
        if not after.shortest:
            return None
        return Judgement(choice, self._fault(choice, before, after.moves + 1 - before.moves))

    def _fault(self, choice: Choice, best: Solution, cost: int | None) -> Fault:
        tidied, homes = choice.position.autoplay()
        better = self._best_move(tidied, best)
        habit = _habit(choice, better, loses=cost is None)
        if not best.shortest:
            return Fault(habit, cost, None, ())
        return Fault(habit, cost, best.moves, (*homes, better) if better else homes)

    def _best_move(self, position: Position, best: Solution) -> Move | None:
        """A move as good as the solver's, preferring a build, and then a move out of a cell.

        None if every card can go home.
        """
        if not best.moves:
            return None
        to_columns = [move for move in position.legal_moves() if move.target in COLUMNS]
        for move in sorted(to_columns, key=lambda move: move.source in CELLS):
            rest = self._shortest(position.play(move)).moves
            if rest is not None and rest < best.moves:
                return move
        return best.line[0]

    def _shortest(self, position: Position) -> Solution:
        """After sending home all that can go, which never changes the distance to a win."""
        position = position.autoplay()[0]
        if position not in self._found:
            if self._seconds_left <= 0:
                return Solution(Verdict.UNKNOWN)
            began = time.monotonic()
            budget = Budget(min(SECONDS_A_POSITION, self._seconds_left), _MEGABYTES)
            self._found[position] = self._search(position, budget)
            self._seconds_left -= time.monotonic() - began
        return self._found[position]


def _habit(choice: Choice, better: Move | None, *, loses: bool) -> str:
    position, move = choice.position, choice.move
    if move.target in CELLS:
        if loses and position.free_cells == 1:
            return "last_cell"
        if better is None or better.target in CELLS:
            return "wrong_card"
        return "missed_unpark" if better.source in CELLS else "missed_build"
    if not position.columns[COLUMNS.index(move.target)]:
        return "hasty_column"
    return "early_unpark" if move.source in CELLS else "needless_build"
