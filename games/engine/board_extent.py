"""Where the board of a game ends and its moves begin."""

import re

from .board_piles import foundations_in
from .board_rows import Kind, Row, sort_rows, without_comment
from .board_text import card_codes
from .cards import DECK
from .deals import deal, read_deal_number
from .errors import InvalidDeal, MalformedBoard
from .move_text import lists_moves, surely_lists_moves
from .position import Position

_DEAL = re.compile(
    r"\W{0,20}(?:eight off\W{1,3})?(?:(?:deal|game)(?: number)?\W{0,3})?"
    r"((?:ms)?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+))\W*",
    re.I,
)


def rows_before_moves(lines: list[str]) -> list[Row]:
    """Moves such as "2h 3c" look like cards, but the board ends once it has all 52."""
    rows, title = sort_rows(lines), _deal_line(lines)
    piles = [row for row in rows if row.kind is not Kind.PROSE]
    if piles and all(_may_be_moves(row, lines) for row in piles):
        return []
    count = 0
    for place, row in enumerate(rows):
        if _may_be_moves(row, lines):
            begun = count or 0 < title < row.line
            if count >= len(DECK) or (begun and _must_be_moves(row, lines)):
                return rows[:place]
        count += _size(row)
    return rows


def named_deal(lines: list[str]) -> tuple[Position, int] | None:
    """The deal that a text with no board names, and the line that does so."""
    line = _deal_line(lines)
    match = _DEAL.fullmatch(lines[line - 1]) if line else None
    if match is None:
        return None
    # A lone digit may be half of a card, and a title may stand over a board that is unreadable.
    is_all = not match[0].strip().isdecimal() and not any(map(_says_something, lines[line:]))
    if not is_all and not any(map(lists_moves, lines[line:])):
        return None
    try:
        return deal(read_deal_number(match[1].replace(",", "")) or 0), line
    except InvalidDeal as error:
        raise MalformedBoard(error.template) from None


def _deal_line(lines: list[str]) -> int:
    """The number of a line such as "Deal 1" that comes before any move, or 0."""
    for number, line in enumerate(lines, 1):
        if _DEAL.fullmatch(line):
            return number
        if line and lists_moves(line):
            break
    return 0


def _says_something(line: str) -> bool:
    return any(map(str.isalnum, without_comment(line)))


def _may_be_moves(row: Row, lines: list[str]) -> bool:
    return row.kind not in (Kind.CELLS, Kind.FOUNDATIONS) and lists_moves(lines[row.line - 1])


def _must_be_moves(row: Row, lines: list[str]) -> bool:
    """A column such as "5H 3H 7E" has a mistyped card, though its words could all be moves."""
    slips = sum(not card_codes(word) for word in row.words)
    return (row.kind is Kind.PROSE or slips > 1) and surely_lists_moves(lines[row.line - 1])


def _size(row: Row) -> int:
    if row.kind is Kind.FOUNDATIONS:
        return sum(foundations_in(row))
    return 0 if row.kind is Kind.PROSE else sum(len(card_codes(word)) for word in row.words)
