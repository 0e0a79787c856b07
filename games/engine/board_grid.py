"""Boards typed in rows, as the cards lie on the table, and telling those from columns."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from .board_rows import is_gap
from .board_text import card_codes, words
from .cards import Card
from .errors import MalformedBoard, gettext_noop
from .position import Column

# For each line, the word at each of its places.
Grid = list[dict[int, str]]

_DEALT = 6
_DELIMITER = re.compile(r"[\t,;|]")


def may_be_rows(lines: list[Column]) -> bool:
    """Each row is as long as the next, and below the dealt ones it builds on the row above."""
    return _tapers(lines) and all(
        _has_parent_in(above, card)
        for above, line in pairwise(lines[_DEALT - 1 :])
        for card in line
    )


def columns_of_rows(lines: list[Column], texts: list[str], *, padded: bool) -> list[Column] | None:
    """The columns that unlabelled lines show if they are rows, or None if they are columns.

    In any game, a card beyond a column's sixth builds on the one before it. So usually only one
    of the two readings can have been played. `padded` says that blank lines bring them to eight.
    """
    as_columns = len(lines) <= 8 and all(_builds(x[_DEALT - 1 :]) == len(x[_DEALT:]) for x in lines)
    if as_columns and not may_be_rows(lines):
        return None
    if not _tapers(lines):
        if as_columns or [len(line) for line in lines].count(8) < 3:
            return None
        raise _unclear()
    if [len(line) for line in lines] == [8] * _DEALT:
        return list(zip(*lines, strict=True))
    for grid in _grids(texts):
        if _keeps_places(grid) and (columns := _stack(grid, lines)):
            return columns
    if as_columns and (padded or _builds_downwards(lines) <= sum(map(_builds, lines))):
        return None
    raise _unclear()


def _unclear() -> MalformedBoard:
    return MalformedBoard(
        gettext_noop(
            "These lines could be rows or columns. If they are rows, give each 8 places with a "
            "dash for every gap, and start the cells with “Cells:”. If they are columns, start "
            "each with a colon."
        )
    )


def _tapers(lines: list[Column]) -> bool:
    sizes = [len(line) for line in lines]
    return sizes[0] <= 8 and sizes == sorted(sizes, reverse=True)


def _builds(cards: Column) -> int:
    return sum(card.builds_on(parent) for parent, card in pairwise(cards))


def _builds_downwards(lines: list[Column]) -> int:
    return sum(_has_parent_in(above, card) for above, line in pairwise(lines) for card in line)


def _has_parent_in(line: Column, card: Card) -> bool:
    return any(card.builds_on(parent) for parent in line)


def _grids(texts: list[str]) -> Iterator[Grid]:
    """Each way in which the lines may say which column a card is in."""
    if _DELIMITER.search(texts[0]):
        fields = [enumerate(map(words, _DELIMITER.split(text))) for text in texts]
        yield [{place: "".join(found) for place, found in line if found} for line in fields]
    else:
        yield _aligned(texts, re.Match.start)
        yield _aligned(texts, lambda word: word.end() - 2)
        yield _aligned([text.replace("10", "T") for text in texts], re.Match.start)
    yield [dict(enumerate(words(text))) for text in texts]


def _aligned(texts: list[str], edge: Callable[[re.Match[str]], int]) -> Grid:
    """Words that stand at even steps across the page. Empty if they do not."""
    lines = [{edge(word): word[0] for word in re.finditer(r"\S+", text)} for text in texts]
    step = min((right - left for line in lines for left, right in pairwise(line)), default=0)
    if not step or len({offset % step for line in lines for offset in line}) > 1:
        return []
    return [{offset // step: word for offset, word in line.items()} for line in lines]


def _keeps_places(grid: Grid) -> bool:
    """Whether the writer marked gaps. If not, a short row could have lost any of its places."""
    first = min((min(_held(line), default=0) for line in grid), default=0)
    return any(
        _held(line) != list(range(first, first + len(_held(line))))
        or len(_held(line)) < len(line) == 8
        for line in grid
    )


def _held(line: dict[int, str]) -> list[int]:
    return [place for place, word in line.items() if not is_gap(word)]


def _stack(grid: Grid, lines: list[Column]) -> list[Column] | None:
    """None if a card would hang below a gap, or lie outside the eight columns."""
    top = _held(grid[0])
    if not top or top[-1] - top[0] >= 8:
        return None
    margin = top[0] if top[-1] >= 8 else 0
    columns: list[list[Card]] = [[] for _ in range(8)]
    for depth, (line, cards) in enumerate(zip(grid, lines, strict=True)):
        places = _held(line)
        if len(places) != len(cards) or not all(
            card_codes("".join(words(line[x]))) for x in places
        ):
            return None
        for place, card in zip(places, cards, strict=True):
            if place not in top or len(columns[place - margin]) != depth:
                return None
            columns[place - margin].append(card)
    return [tuple(column) for column in columns]
