"""The choices in a game's log: each counted move, undone or not, and each only once."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import NamedTuple

from games.engine import EngineError, Move, Position, parse_line


class Step(NamedTuple):
    """The columns of an Event that moved cards."""

    version: int
    cursor: int
    move: str
    auto: str


class Choice(NamedTuple):
    version: int
    position: Position
    move: Move


def choices_in(start: Position, steps: Iterable[Step]) -> list[Choice]:
    """The steps come in the order of the log. A damaged log is read up to the damage."""
    # Positions by cursor. A step is played from the latest position at the cursor before its own.
    reached = {0: start}
    choices: dict[Hashable, Choice] = {}
    with suppress(EngineError, KeyError):
        for step in steps:
            before = moved = reached[step.cursor - 1]
            if step.move:  # "finish" has none
                move = Move.parse(step.move)
                moved = before.play(move)
                if not move.goes_home:
                    same = _layout(before), _layout(moved)
                    choices.setdefault(same, Choice(step.version, before, move))
            reached[step.cursor] = moved.play_line(parse_line(step.auto))
    return list(choices.values())


def _layout(position: Position) -> Hashable:
    """One free cell is as good as another, and so is one empty column."""
    return frozenset(position.columns), position.foundations
