"""Deciding which of the eight columns each line of a board is."""

import re
from itertools import pairwise, takewhile

from .board_grid import columns_of_rows, may_be_rows
from .board_rows import Kind, Row, without_comment
from .errors import MalformedBoard, gettext_noop
from .position import Column

_NUMBER = re.compile(
    r"\W*(?:(?:column|col|stack|pile|cascade|tableau)\.?[ _#]*|c)?([0-9]{1,2})"
    r"(?:[:=.)]|[\W_]+(?:[^\W_]|$)|$)",
    re.I,
)


def check_count(piles: list[Row], cards: list[Column]) -> None:
    if not piles:
        raise MalformedBoard(
            gettext_noop("No columns found. Write each on its own line, like: JD KD 2S 4C 3S 6D")
        )
    if len(piles) > 8 and not (_unlabelled(piles) and may_be_rows(cards)):
        raise MalformedBoard(
            gettext_noop("This board has %(count)s columns, not 8. The ninth is on line %(line)s."),
            count=len(piles),
            line=piles[8].line,
        )


def arrange(rows: list[Row], cards: list[Column], lines: list[str]) -> tuple[Column, ...]:
    """`cards` holds those of each row that is a column or may be one."""
    piles = piles_among(rows)
    texts = [without_comment(lines[row.line - 1]) for row in piles]
    first, last = piles[0].line, piles[-1].line
    span = _blanks(lines[: first - 1][::-1]) + (last - first + 1) + _blanks(lines[last:])
    padded = len(piles) < span == 8
    if _unlabelled(piles) and (columns := columns_of_rows(cards, texts, padded=padded)):
        return tuple(columns)
    places = _numbered(piles, texts) or _spaced(rows, cards, lines)
    by_place = dict(zip(places, cards, strict=True))
    return tuple(by_place.get(place, ()) for place in range(8))


def piles_among(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.kind in (Kind.COLUMN, Kind.UNLABELLED)]


def _unlabelled(piles: list[Row]) -> bool:
    return all(row.kind is Kind.UNLABELLED for row in piles)


def _numbered(piles: list[Row], texts: list[str]) -> list[int] | None:
    """The places that labels such as "Column 3:" give. Programs may count from 0."""
    labels = [_NUMBER.match(text) for text in texts]
    numbers = [int(label[1]) for label in labels if label]
    if len(numbers) < len(piles) or any(row.kind is Kind.UNLABELLED for row in piles):
        return None
    if len(piles) == 8 and len(set(numbers)) == 1:  # Markdown numbers every item of a list 1
        return None
    places = [number - (0 not in numbers) for number in numbers]
    for index, (place, row) in enumerate(zip(places, piles, strict=True)):
        if place >= 8 or place in places[:index]:
            template = gettext_noop("Line %(line)s: number the columns from 1 to 8, each once.")
            raise MalformedBoard(template, line=row.line)
    return places


def _spaced(rows: list[Row], cards: list[Column], lines: list[str]) -> list[int]:
    """While columns are short of eight, a blank line is an empty one, as in Freecell Solver."""
    piles = piles_among(rows)
    if len(piles) == 8 or not all(cards):
        return list(range(len(piles)))
    first, last = piles[0].line, piles[-1].line
    starts = {row.line for row in piles}
    inner = [n for n in range(first, last + 1) if n in starts or _is_blank(lines[n - 1])]
    places = [place for place, number in enumerate(inner) if number in starts]
    before, after = _blanks(lines[: first - 1][::-1]), _blanks(lines[last:])
    if not any(row.line == first - before - 1 and row.kind is not Kind.PROSE for row in rows):
        before = 0
    # Text in which no two lines adjoin may only be double-spaced.
    adjoining = any(b - a == 1 for a, b in pairwise(sorted(row.line for row in rows)))
    if len(inner) == len(piles) and not before:
        return places
    if adjoining and (len(inner) == 8 or (len(inner) < 8 and not before)):
        return places
    if len(inner) < 8 and adjoining:
        if before + len(inner) + after == 8 or (before + len(inner) == 8 != len(inner) + after):
            return [before + place for place in places]
        if len(inner) + after == 8 != before + len(inner):
            return places
    template = gettext_noop(
        "Line %(line)s is blank, and may or may not be an empty column. "
        "Write all 8 columns, with a colon for an empty one."
    )
    blank = first - 1 if before else next(n for n in inner if n not in starts)
    raise MalformedBoard(template, line=blank)


def _is_blank(line: str) -> bool:
    """A spreadsheet saves an empty row as its separators."""
    return not line.strip(' \t,;|>"')


def _blanks(lines: list[str]) -> int:
    return len(list(takewhile(_is_blank, lines)))
