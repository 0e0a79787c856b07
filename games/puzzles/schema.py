"""What puzzles add to the API."""

from typing import Annotated, TypedDict

from games.core.shapes import Get, doc
from games.history.schema import Statistics
from games.play.schema import DealOrder, Game, GameAndLine, Move


class Puzzle(TypedDict):
    """Only in a puzzle’s game.

    A miss makes the game `lost` and final, as do `hint`, `rewind`, `light` and `resign`. `undo`,
    `redo`, `restart` and `autoplay` are `illegal`. A later try is `practice`.
    """

    id: Annotated[str, doc("The puzzle’s id.")]
    moves: Annotated[int, doc("The moves to win in.")]
    rating: Annotated[int, doc("The puzzle’s rating.")]


class PuzzleReport(GameAndLine):
    rating: Annotated[int, doc("The player’s puzzle rating.")]
    newcomer: Annotated[bool, doc("True until that rating has moved.")]
    change: Annotated[int, doc("What the game did to the rating, once it is final.")] | None
    solution: Annotated[list[Move], doc("Once it is final: a win, without autoplay.")] | None


class _InAnOrder(TypedDict, total=False):
    puzzle: Annotated[str, doc("`next`, or a puzzle’s id.")] | None


class _InAGame(TypedDict, total=False):
    puzzle: Puzzle


class _InStatistics(TypedDict):
    puzzle_rating: Annotated[int, doc("The caller’s puzzle rating, whatever the filters.")]


ADDED_KEYS = {DealOrder: _InAnOrder, Game: _InAGame, Statistics: _InStatistics}

REPORT = Get(
    "A puzzle game’s rating and solution",
    PuzzleReport,
    refusals={"not_found": "It is not one of the caller’s puzzle games."},
)
