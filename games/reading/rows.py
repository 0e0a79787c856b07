"""Boards typed in rows, as the cards lie on the table, and telling those from columns."""

import re
from collections.abc import Iterator
from itertools import pairwise

from games.engine import Card, MalformedBoard
from games.engine.errors import gettext_noop

from .piles import Pile
from .text import cards_in, words

Cards = list[Card]
Columns = tuple[tuple[Card, ...], ...]
Places = list[list[int]]  # for each line, the column of each of its cards

_DEALT = 6
_DELIMITER = re.compile(r"[\t,;|]")


def columns_of_rows(piles: list[Pile], *, fill_eight_lines: bool) -> Columns | None:
    """The columns that unlabelled lines show if they are rows, or None if they are columns.

    In any game, a card beyond a column's sixth builds on the one before it. So usually only one
    of the two readings can have been played.
    """
    lines = [pile.cards() for pile in piles]
    sizes = [len(line) for line in lines]
    as_columns = len(lines) <= 8 and all(_builds(x[_DEALT - 1 :]) == len(x[_DEALT:]) for x in lines)
    tapers = sizes[0] <= 8 and sizes == sorted(sizes, reverse=True)
    as_rows = tapers and _builds_downwards(lines[_DEALT - 1 :]) == sum(sizes[_DEALT:])
    if not as_rows and (as_columns or (not tapers and sizes.count(8) < 3)):
        return None
    # A row that shows no gap could have lost any of its places, unless it builds on the row above.
    is_sure = all(len(pile.slots()) == 8 for pile in piles) and sizes[-1] < 8
    if sizes[0] == 8 and not as_columns:
        short = [zip(*pair, strict=False) for pair in pairwise(lines) if len(pair[1]) < 8]
        is_sure |= all(card.builds_on(parent) for row in short for parent, card in row)
    readings = {
        columns
        for places in _placings(piles)
        if is_sure or any(line != list(range(len(line))) for line in places)
        if (columns := _stack(places, lines))
    }
    if len(readings) == 1:
        return readings.pop()
    # Fewer than eight lines may be a game's last few rows, however their cards happen to build.
    runs_across = len(lines) == 8 and _builds_downwards(lines) <= sum(map(_builds, lines))
    if as_columns and (fill_eight_lines or runs_across or sizes == [1]) and not readings:
        return None
    raise MalformedBoard(
        gettext_noop(
            "These lines could be rows or columns. If they are rows, give each 8 places with a "
            "dash for every gap, and start the cells with “Cells:”. If they are columns, start "
            "each with a colon."
        )
    )


def _builds(cards: Cards) -> int:
    return sum(card.builds_on(parent) for parent, card in pairwise(cards))


def _builds_downwards(lines: list[Cards]) -> int:
    return sum(any(map(card.builds_on, above)) for above, line in pairwise(lines) for card in line)


def _placings(piles: list[Pile]) -> Iterator[Places]:
    """Each way in which lines may show their gaps: by dashes, empty fields or alignment."""
    yield [[place for place, card in enumerate(pile.slots()) if card] for pile in piles]
    texts = [pile.line.text.removeprefix("|") for pile in piles]
    if _DELIMITER.search(texts[0]):
        fields = [enumerate(map(words, _DELIMITER.split(text))) for text in texts]
        yield [[place for place, found in line if any(map(cards_in, found))] for line in fields]
        return
    for ten in ("10", " T", "T"):  # it lines up at the left, at the right, or shifts the rest
        starts = [[x.start() for x in re.finditer(r"\S+", y.replace("10", ten))] for y in texts]
        for step in range(3, 13):
            if len(starts[0]) > 1 and len({x % step for line in starts for x in line}) == 1:
                margin = max(starts[0][-1] // step - 7, 0)
                yield [[start // step - margin for start in line] for line in starts]


def _stack(places: Places, lines: list[Cards]) -> Columns | None:
    """None if a card would hang below a gap, or lie outside the eight columns."""
    if list(map(len, places)) != list(map(len, lines)):
        return None
    columns: list[Cards] = [[] for _ in range(8)]
    for depth, line in enumerate(lines):
        for place, card in zip(places[depth], line, strict=True):
            if not 0 <= place < 8 or len(columns[place]) != depth:
                return None
            columns[place].append(card)
    return tuple(map(tuple, columns))
