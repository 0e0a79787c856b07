"""What each rung is played under, and what a ladder game keeps of its rung."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import ngettext

from games.engine import MAX_CELLS, MIN_CELLS, Rules
from games.models import Deal
from games.solver import Difficulty

LADDER = "ladder"
BOTTOM = 1

_RUNGS_A_STAGE = 3
_GRADES = list(Difficulty)


class Stage(NamedTuple):
    difficulty: Difficulty
    rules: Rules

    def __str__(self) -> str:
        cells = self.rules.cells
        if cells == MAX_CELLS:
            return str(Deal.Difficulty(self.difficulty).label)
        text = ngettext("Expert, %(cells)s cell", "Expert, %(cells)s cells", cells)
        return text % {"cells": cells}


def stage_of(rung: int) -> Stage:
    """Every three rungs bring a harder grade, and after the hardest, take away a cell."""
    stage = (rung - BOTTOM) // _RUNGS_A_STAGE
    grade = min(stage, len(_GRADES) - 1)
    return Stage(_GRADES[grade], Rules(max(MAX_CELLS - (stage - grade), MIN_CELLS)))


class Terms(NamedTuple):
    """The text of `Game.terms`."""

    rung: int
    place: int  # among its player's ladder games, to order those that ended in one instant
    climb: str  # the id of the game with which its run of wins began
    joined_at: datetime | None = None  # when a login took a guest's game into an account

    def __str__(self) -> str:
        """As at the deal. A login adds its time."""
        return f"{self.rung} {self.place} {self.climb}"

    @classmethod
    def parse(cls, text: str | None) -> Terms:
        rung, place, climb, *login = (text or "").split()
        return cls(int(rung), int(place), climb, *map(datetime.fromisoformat, login))
