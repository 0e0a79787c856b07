"""Sorting the lines of a board into foundations, cells and columns."""

import re
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from .board_drawing import drawn_cells, drawn_columns, is_ruler
from .board_text import card_codes, in_capitals, words


class Kind(Enum):
    FOUNDATIONS = auto()
    CELLS = auto()
    COLUMN = auto()
    UNLABELLED = auto()
    PROSE = auto()


class Row(NamedTuple):
    kind: Kind
    line: int
    words: list[str]


_LEAD = r"""[\s,;|"'>*•]*(?:- )?"""
_END = r"""\b["'*]* ?[:=]?"""
_LABELS = [
    (Kind.FOUNDATIONS, rf"(?:foundations?|founds?|homes?(?: ?cells)?){_END}"),
    (Kind.CELLS, rf"(?:(?:free[ _-]?)?cells?|fc|free|reserves?){_END}"),
    (Kind.COLUMN, rf"(?:column|col|stack|pile|cascade|tableau)\.?[ _#]*\d{{1,2}}{_END}"),
    (Kind.COLUMN, r"(?:c?\d ?)?:|\d[.)]"),
]
_LABELLED = [(kind, re.compile(rf"{_LEAD}(?:{label})", re.I)) for kind, label in _LABELS]
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!\d:)|//).*")
# A long dash that Windows saved is no Unicode, and arrives as the mark for an unreadable byte.
_GAP = re.compile(r"-{1,3}|_{1,3}|\ufffd|empty|none|null", re.I)
_FOUNDATION = re.compile(r"[CDHS][-\ufffd]\w\w?")
_EMPTY_BOX = re.compile(r"\[ *\]|\( *\)")
# Freecell Solver gives each cell four characters, and leaves a free one blank.
_PADDED_CELL = re.compile(r" {4}|  [2-9ATJQK][CDHS]| 10[CDHS]")
_MISTYPED_CARD = re.compile(r"(?:\d\d?|[ATJQK]).?|.[CDHS]")
# A board is ten lines. Looking no further than this keeps the cost of any text low.
_MOST_LINES = 500
# Freecell Solver prints a solution as boards with this line between them.
NEXT_BOARD = "=" * 20


def is_gap(word: str) -> bool:
    """True for a word that stands for a free cell or an empty pile."""
    return _GAP.fullmatch(word) is not None


def without_comment(line: str) -> str:
    return _COMMENT.sub("", line)


def sort_rows(lines: list[str]) -> list[Row]:
    """The rows of the first board in the text."""
    rows: list[Row] = []
    written = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for number, line in islice(written, _MOST_LINES):
        if is_ruler(line):
            return _drawn_board(lines, ruler=number)
        if line.strip() == NEXT_BOARD and sum(row.kind is Kind.COLUMN for row in rows) >= 8:
            break
        row = _sort_row(without_comment(line), number)
        if row.words or row.kind is not Kind.PROSE:
            rows.append(row)
    return rows


def _sort_row(line: str, number: int) -> Row:
    for kind, label in _LABELLED:
        if match := label.match(line):
            rest = line[match.end() :]
            found = _cell_words(rest) if kind is Kind.CELLS else words(rest)
            if kind is not Kind.FOUNDATIONS and _is_title(found):
                break
            return Row(kind, number, found)
    found = words(line)
    if found and all(_FOUNDATION.fullmatch(in_capitals(word)) for word in found):
        return Row(Kind.FOUNDATIONS, number, found)
    if len(found) > 1 and found[0] in tuple("12345678") and _mostly_cards(found[1:]):
        return Row(Kind.COLUMN, number, found[1:])
    if len(found) == 1 and is_gap(found[0]) and found[0] != "---":
        return Row(Kind.COLUMN, number, [])
    return Row(Kind.UNLABELLED if _mostly_cards(found) else Kind.PROSE, number, found)


def _cell_words(text: str) -> list[str]:
    padded = _PADDED_CELL.findall(text.rstrip())
    if "".join(padded) == text.rstrip():
        return [cell.strip() or "-" for cell in padded]
    return words(_EMPTY_BOX.sub(" - ", text))


def _is_title(found: list[str]) -> bool:
    """Lines such as "FreeCell deal 1" and "Column 1, Column 2" only begin like piles."""
    if any(map(card_codes, found)):
        return False
    return any(len(word) > 3 and word.isalpha() and not is_gap(word) for word in found)


def _mostly_cards(found: list[str]) -> bool:
    cards = sum(len(card_codes(word)) for word in found)
    slips = sum(
        not card_codes(word) and _MISTYPED_CARD.fullmatch(in_capitals(word)) is not None
        for word in found
    )
    return cards > 0 and 2 * (cards + slips) > len([word for word in found if not is_gap(word)])


def _drawn_board(lines: list[str], ruler: int) -> list[Row]:
    """A column's line is that of its last card."""
    head = [word for line in lines[: ruler - 1] for word in words(line)]
    cells = drawn_cells(lines) or [word for word in head if card_codes(word)]
    return [
        Row(Kind.FOUNDATIONS, 1, [word for word in head if _FOUNDATION.fullmatch(word)]),
        Row(Kind.CELLS, 1, cells),
        *(
            Row(Kind.COLUMN, min(ruler + len(cards), len(lines)), cards)
            for cards in drawn_columns(lines, ruler)
        ),
    ]
