"""A computer's whole game, as it is stored: a line of text for each step."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

UNDO, RESIGN = "undo", "resign"


class Step(NamedTuple):
    at_ms: int  # from the start of the race
    do: str  # a move, UNDO or RESIGN. Autoplay follows each move.
    # How the game then stands, so that showing it needs no replay.
    moves: int
    board: str


@dataclass(frozen=True)
class Script:
    """The first step is the deal, and the last wins or resigns."""

    steps: tuple[Step, ...]

    @staticmethod
    @lru_cache(maxsize=512)  # a running race is read several times a second
    def parse(text: str) -> Script:
        lines = map(str.split, text.splitlines())
        return Script(tuple(Step(int(at), do, int(n), board) for at, do, n, board in lines))

    def __str__(self) -> str:
        return "\n".join(" ".join(map(str, step)) for step in self.steps)

    @property
    def wins(self) -> bool:
        return self.steps[-1].do != RESIGN

    def until(self, clock_ms: int) -> tuple[Step, ...]:
        """The steps that have been taken by then."""
        return self.steps[: bisect_right(self.steps, clock_ms, key=attrgetter("at_ms"))]


def standing_moves(steps: tuple[Step, ...]) -> list[str]:
    """The moves among the steps that were not undone."""
    moves: list[str] = []
    for step in steps[1:]:
        if step.do == UNDO:
            moves.pop()
        elif step.do != RESIGN:
            moves.append(step.do)
    return moves
