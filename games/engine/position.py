"""A position: where every card lies."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass

from . import legality
from .cards import KING, Card
from .moves import CELLS, COLUMNS, HOME, Move
from .rules import Rules

Column = tuple[Card, ...]

_SEND_HOME = tuple(Move(source, HOME) for source in COLUMNS + CELLS)


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable position. Each column lists its exposed card last.

    `foundations` holds the top rank of each suit, in the order of SUITS.

    >>> from games.engine import deal
    >>> deal(1).play(Move.parse("6e")).cells
    (6S, 9C, 2H, 6H, 3D, None, None, None)
    """

    columns: tuple[Column, ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    any_card: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(len(self.cells), self.any_card)

    @property
    def free_cells(self) -> int:
        return self.cells.count(None)

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == 4 * KING

    @property
    def lost(self) -> bool:
        if None in self.cells and any(self.columns):
            return False
        return not self.won and not legality.legal_moves(self)

    @property
    def only_needs_sending_home(self) -> bool:
        if self.won or not all(map(_lies_in_order, self.columns)):
            return False
        return sum(self.foundations) + len(self._cards_for_home()) == 4 * KING

    def run_limit(self, *, onto_empty: bool = False) -> int:
        """How many cards can move as one."""
        spare_columns = self.columns.count(()) - onto_empty if self.any_card else 0
        return (self.free_cells + 1) << max(spare_columns, 0)

    def can_go_home(self, card: Card) -> bool:
        return self.foundations[card % 4] == card // 4

    def legal_moves(self) -> dict[Move, Card]:
        """Every legal move, with the card that leads it."""
        return {Move.parse(move): card for move, card in legality.legal_moves(self).items()}

    def play(self, move: Move) -> Position:
        """The position after a move. IllegalMove says why there is none."""
        return self._carry(legality.moving_cards(self, move), move)

    def play_line(self, line: Iterable[Move]) -> Position:
        position = self
        for move in line:
            position = position.play(move)
        return position

    def autoplay(self) -> tuple[Position, tuple[Move, ...]]:
        """Send home every card that can go, and list the moves that did it."""
        sent = self._cards_for_home()
        if not sent:
            return self, ()
        homes = list(self.foundations)
        for card in sent:
            homes[card % 4] += 1
        columns = tuple([_without(column, sent) for column in self.columns])
        cells = tuple([None if card in sent else card for card in self.cells])
        line = tuple([_SEND_HOME[pile] for pile in sent.values()])
        return Position(columns, cells, tuple(homes), self.any_card), line

    def _cards_for_home(self) -> dict[Card, int]:
        """Autoplay's cards in order, each with its pile's place. The first pile that can, goes."""
        wanted = {4 * rank + suit for suit, rank in enumerate(self.foundations)}
        exposed = [*[column[-1] if column else None for column in self.columns], *self.cells]
        sent = {}
        while (card := next(filter(wanted.__contains__, exposed), None)) is not None:
            pile = sent[card] = exposed.index(card)
            wanted.add(card + 4)
            column = self.columns[pile] if pile < len(COLUMNS) else (card,)
            depth = column.index(card)
            exposed[pile] = column[depth - 1] if depth else None
        return sent

    def _carry(self, cards: Column, move: Move) -> Position:
        columns, cells, homes = list(self.columns), list(self.cells), list(self.foundations)
        if move.source in CELLS:
            cells[CELLS.index(move.source)] = None
        else:
            source = COLUMNS.index(move.source)
            columns[source] = columns[source][: -len(cards)]
        if move.goes_home:
            homes[cards[0].suit] += 1
        elif move.target in CELLS:
            cells[CELLS.index(move.target)] = cards[0]
        else:
            columns[COLUMNS.index(move.target)] += cards
        return Position(tuple(columns), tuple(cells), tuple(homes), self.any_card)


def _without(column: Column, gone: Container[Card]) -> Column:
    while column and column[-1] in gone:
        column = column[:-1]
    return column


def _lies_in_order(column: Column) -> bool:
    """No card covers a lower one of its own suit. Most columns fail this at once."""
    lowest = [52] * 4
    for card in column:
        if card > lowest[card % 4]:
            return False
        lowest[card % 4] = card
    return True
