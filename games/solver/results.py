"""What a search is allowed, and what it finds."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Budget:
    """The most that one call may use. Compiling the solver is not counted."""

    seconds: float
    megabytes: int = 256


DEFAULT_BUDGET = Budget(seconds=10)


@dataclass(frozen=True, slots=True)
class Solution:
    """`line` spells out its foundation moves, and `moves` counts the others.

    `shortest` is true only when it is proved that no win takes fewer moves.
    """

    verdict: Verdict
    line: tuple[Move, ...] = ()
    moves: int | None = None
    shortest: bool = False

    def as_json(self) -> dict[str, object]:
        return {
            "verdict": self.verdict.value,
            "solution": [str(move) for move in self.line],
            "moves": self.moves,
            "shortest": self.shortest,
        }


@dataclass(frozen=True, slots=True)
class Assessment:
    """A deal's par and grade. A deal that is not proved winnable has no grade."""

    solution: Solution
    fewest_cells: int | None
    difficulty: Difficulty | None


@dataclass(frozen=True, slots=True)
class Outlook:
    """What is known of one position in a game.

    `moves` is the length of the best win found and `best` is that win's first move. `proved`
    says that no win is shorter, or that there is no win at all.
    """

    verdict: Verdict
    moves: int | None = None
    proved: bool = False
    best: Move | None = None


@dataclass(frozen=True, slots=True)
class Review:
    """`positions[n]` is the outlook after n moves, and `solution` the best win from the start.

    `losing_move` is the 1-based place of the move after which no win remained, 0 for a start
    that cannot be won, or None if no move is proved to be the one.
    """

    positions: tuple[Outlook, ...]
    losing_move: int | None
    solution: Solution
