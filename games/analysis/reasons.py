"""Why a line begins with the move that it does. static/js/board/purpose.js puts it into words.

The line is played again without its first move, and what then fails is what that move was for.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypedDict

from games.analysis.steps import Step, place_of, steps_of
from games.engine import CELLS, COLUMNS, Card, Move, Position
from games.engine.legality import moving_cards

Effect = Literal[
    "goes_home", "uncovers", "digs", "makes_place", "frees_cell", "empties_column", "prepares"
]


class Reason(TypedDict):
    """The move has its `effect`, on `card` if that names one, so that `goal` can go home."""

    effect: Effect
    card: str | None
    goal: str


def of(position: Position, line: Sequence[Move]) -> Reason | None:
    """The purpose of the line's first move, or None if no card's way home depends on it.

    >>> from games.engine import deal, parse_line
    >>> of(deal(1), parse_line("6e 6f 6h"))
    {'effect': 'digs', 'card': 'AC', 'goal': 'AC'}
    """
    steps = steps_of(position, line)
    first = next(steps, None)
    if first is None:
        return None
    if first.place == "home":
        return {"effect": "goes_home", "card": None, "goal": str(first.card)}
    blocked = []
    for step in _blocked(position, steps):
        blocked.append(step)
        if step.place == "home":
            effect, card = _effect(position, line[0], blocked[0], step.card)
            return {"effect": effect, "card": str(card) if card else None, "goal": str(step.card)}
    return None


def _blocked(position: Position, steps: Iterable[Step]) -> Iterator[Step]:
    """Plays the steps that can be played, and yields the others."""
    for step in steps:
        if move := step.move_in(position):
            position = position.play(move)
        else:
            yield step


def _effect(
    position: Position, move: Move, blocked: Step, goal: Card
) -> tuple[Effect, Card | None]:
    """`blocked` is the first step that cannot be played without the move."""
    moved = moving_cards(position, move)
    if move.source in CELLS:
        return ("makes_place", blocked.card) if blocked.place == moved[0] else ("frees_cell", None)
    beneath = position.columns[COLUMNS.index(move.source)][: -len(moved)]
    for card in (goal, blocked.card, blocked.place):
        if isinstance(card, Card) and card in beneath:
            return "uncovers" if card == beneath[-1] else "digs", card
    if not beneath and place_of(position, move) != "empty":
        return "empties_column", None
    return "prepares", None
