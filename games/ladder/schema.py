"""What the ladder adds to the API."""

from typing import Annotated, TypedDict

from games.core.shapes import Get, doc
from games.history.schema import Statistics
from games.play.schema import DealOrder, Game


class Climb(TypedDict):
    rung: Annotated[int, doc("The rung that the player is on, from 1.")]
    best: Annotated[int, doc("The highest rung reached.")]


class OwnClimb(Climb):
    game: Annotated[str, doc("The id of the open ladder game.")] | None


class _InAnOrder(TypedDict, total=False):
    ladder: Annotated[bool, doc("Asks for the caller’s ladder game.", const=True)] | None


class _InAGame(TypedDict, total=False):
    rung: Annotated[int, doc("Only on the ladder: the rung that the game is for.")]


class _InStatistics(TypedDict):
    ladder: Annotated[Climb, doc("The caller’s climb, whatever the filters.")]


ADDED_KEYS = {DealOrder: _InAnOrder, Game: _InAGame, Statistics: _InStatistics}

STANDING = Get("The caller’s place on the ladder", OwnClimb)
