"""What the ladder adds to the API."""

from typing import Annotated, TypedDict

from games.core.shapes import Get, doc


class Climb(TypedDict):
    rung: Annotated[int, doc("The rung that the player is on, from 1.")]
    best: Annotated[int, doc("The highest rung reached.")]


class OwnClimb(Climb):
    game: Annotated[str, doc("The id of the open ladder game.")] | None


STANDING = Get("The caller’s place on the ladder", OwnClimb)
