"""Verdicts and shortest wins. Numba is loaded by the first search, not by importing this."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from games.engine import Move, Position, deal

from .allowance import Allowance
from .cache import is_compiled, mark_compiled
from .results import DEFAULT_BUDGET, Budget, Review, Solution

if TYPE_CHECKING:
    from .study import Study


def study(start: Position, cells: int | None = None) -> Study:
    from .study import Study

    return Study(start, cells)


def solve(position: Position, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """The verdict, with some winning line if there is one."""
    return study(position).solve(position, Allowance.start(budget))


def shortest(position: Position, budget: Budget = DEFAULT_BUDGET) -> Solution:
    """The verdict, with a shortest win, or with the best found when the budget ran out."""
    return study(position).shortest(position, Allowance.start(budget))


def shortest_after(start: Position) -> Callable[[Position, Budget], Solution]:
    """`shortest`, for positions that follow from the start. Each search speeds up the next."""
    shared = study(start)
    return lambda position, budget: shared.shortest(position, Allowance.start(budget))


def review(start: Position, line: Sequence[Move], budget: Budget = DEFAULT_BUDGET) -> Review:
    """The outlook in every position of a game. IllegalMove if the line cannot be played."""
    from .reviewing import Reviewer

    return Reviewer(start, line, budget).review()


def warm() -> None:
    """Compile the solver, or load it from the cache, so that no search has to wait for that."""
    shortest(deal(2))
    if not is_compiled():
        mark_compiled()
