"""The same game with its suits and columns in another order. It has the same wins."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .cards import SUITS, Card
from .moves import COLUMNS, Move
from .position import Position


class Rearrangement(NamedTuple):
    """Suit number `n` becomes `suits[n]`, and the column at `n` goes to `columns[n]`.

    >>> from games.engine import deal
    >>> mirror = Rearrangement([3, 2, 1, 0], [7, 6, 5, 4, 3, 2, 1, 0])
    >>> deal(1).columns[5][-1], mirror.position(deal(1)).columns[2][-1]
    (3D, 3H)
    >>> str(mirror.move(Move.parse("6e")))
    '3e'
    """

    suits: Sequence[int]
    columns: Sequence[int]

    def position(self, position: Position) -> Position:
        columns = (position.columns[self.columns.index(n)] for n in range(len(COLUMNS)))
        return replace(
            position,
            columns=tuple(tuple(map(self._card, column)) for column in columns),
            cells=tuple(None if card is None else self._card(card) for card in position.cells),
            foundations=tuple(position.foundations[self.suits.index(n)] for n in range(len(SUITS))),
        )

    def move(self, move: Move) -> Move:
        return move._replace(source=self._pile(move.source), target=self._pile(move.target))

    def _card(self, card: Card) -> Card:
        return Card.of(card.rank, self.suits[card.suit])

    def _pile(self, name: str) -> str:
        return COLUMNS[self.columns[COLUMNS.index(name)]] if name in COLUMNS else name
