"""Moves told by their cards, so that a line can be tried in another order or without a move."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from games.engine import COLUMNS, HOME, Card, Move, Position
from games.engine.legality import moving_cards

Place = Card | Literal["home", "cell", "empty"]


class Step(NamedTuple):
    """A card and where it goes, which means the same whichever piles the cards are in."""

    card: Card
    place: Place

    def move_in(self, position: Position) -> Move | None:
        """The legal move that does this, if there is one."""
        moves = (move for move, card in position.legal_moves().items() if card == self.card)
        return next((move for move in moves if place_of(position, move) == self.place), None)


def steps_of(position: Position, line: Iterable[Move]) -> Iterator[Step]:
    for move in line:
        yield Step(moving_cards(position, move)[0], place_of(position, move))
        position = position.play(move)


def place_of(position: Position, move: Move) -> Place:
    if move.target not in COLUMNS:
        return "home" if move.target == HOME else "cell"
    column = position.columns[COLUMNS.index(move.target)]
    return column[-1] if column else "empty"
