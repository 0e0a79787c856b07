"""Reading a board as programs save it and people type it."""

import re
from collections import Counter
from collections.abc import Iterable

from .board_rows import Kind, Row, is_gap, sort_rows
from .board_text import card_codes, in_capitals, plain_lines, rank_code
from .board_writer import format_board
from .cards import DECK, RANKS, SUITS, Card
from .errors import MalformedBoard, gettext_noop
from .position import Column, Position
from .rules import MAX_CELLS, MIN_CELLS, Rules

MAX_BOARD_BYTES = 65536
_RANK = r"(1[0-3]|[0-9ATJQK])"


def read_board(
    source: str | bytes, *, cells: int | None = None, any_card: bool = False
) -> Position:
    """The position that a text shows. MalformedBoard names the card or line that is wrong.

    Without `cells`, a board has eight, unless it marks its free cells with dashes or is exactly
    what `format_board` writes.

    >>> from games.engine import deal
    >>> read_board(format_board(deal(1, Rules(cells=4)))) == deal(1, Rules(cells=4))
    True
    """
    _check_size(source)
    lines = plain_lines(source)
    rows = _name_the_cells(sort_rows(lines))
    columns = _columns(rows)
    slots = _slots(_only(rows, Kind.CELLS))
    as_written = Position(columns, slots, _foundations(_only(rows, Kind.FOUNDATIONS)))
    _check_deck(as_written, rows)
    count = Rules(_cell_count(as_written, lines) if cells is None else cells).cells
    return Position(columns, _fit(slots, count), as_written.foundations, any_card)


def _check_size(source: str | bytes) -> None:
    data = source if isinstance(source, bytes) else source[: MAX_BOARD_BYTES + 1]
    if len(data if isinstance(data, bytes) else data.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise MalformedBoard(gettext_noop("That is too large for a board: the limit is 64 KB."))


def _name_the_cells(rows: list[Row]) -> list[Row]:
    """A fresh deal's cells need no name: they are its one line of four cards."""
    if any(row.kind is Kind.CELLS and row.words for row in rows):
        return rows
    piles = [row for row in rows if row.kind in (Kind.COLUMN, Kind.UNLABELLED)]
    sizes = [len(_cards(row)) for row in piles]
    if sorted(sizes) not in ([4] + [6] * 8, [4] + [8] * 6):
        return rows
    cells = piles[sizes.index(4)]
    others = [row for row in rows if row is not cells and row.kind is not Kind.CELLS]
    return [*others, cells._replace(kind=Kind.CELLS)]


def _only(rows: list[Row], kind: Kind) -> Row:
    found = [row for row in rows if row.kind is kind and row.words]
    if len(found) > 1:
        raise MalformedBoard(
            gettext_noop("Line %(line)s names the same piles as line %(first)s. Give one board."),
            line=found[1].line,
            first=found[0].line,
        )
    return found[0] if found else Row(kind, 0, [])


def _slots(row: Row) -> tuple[Card | None, ...]:
    slots: list[Card | None] = []
    for word in row.words:
        if not card_codes(word) and not is_gap(word):
            raise _not_a_card(word, row)
        slots += [Card.parse(code) for code in card_codes(word)] or [None]
    return tuple(slots)


def _cards(row: Row) -> Column:
    return tuple(card for card in _slots(row) if card is not None)


def _not_a_card(word: str, row: Row) -> MalformedBoard:
    shown = "".join(letter if letter.isprintable() else "�" for letter in word[:20])
    return MalformedBoard(
        gettext_noop("Line %(line)s: “%(text)s” is not a card. Cards look like 7S, TD or 10♦."),
        line=row.line,
        text=shown,
    )


def _columns(rows: list[Row]) -> tuple[Column, ...]:
    piles = [row for row in rows if row.kind in (Kind.COLUMN, Kind.UNLABELLED)]
    columns = [_cards(row) for row in piles]
    if not piles:
        raise MalformedBoard(
            gettext_noop("No columns found. Write each on its own line, like: JD KD 2S 4C 3S 6D")
        )
    if len(piles) > 8:
        raise MalformedBoard(
            gettext_noop("This board has %(count)s columns, not 8. The ninth is on line %(line)s."),
            count=len(piles),
            line=piles[8].line,
        )
    # Six lines of eight cards are a fresh deal, typed as it lies on the table.
    unlabelled = all(row.kind is Kind.UNLABELLED for row in piles)
    if unlabelled and [len(column) for column in columns] == [8] * 6:
        return tuple(zip(*columns, strict=True))
    return (*columns, *[()] * (8 - len(columns)))


def _foundations(row: Row) -> tuple[int, ...]:
    tops = [0] * 4
    for word in row.words:
        text = in_capitals(word)
        if match := re.fullmatch(rf"([CDHS])[-:=]?{_RANK}?|{_RANK}([CDHS])", text):
            suit, rank = match[1] or match[4], rank_code(match[2] or match[3] or "0")
            tops[SUITS.index(suit)] = max(tops[SUITS.index(suit)], RANKS.find(rank) + 1)
        elif not is_gap(word) and word != "0":
            raise _not_a_card(word, row)
    return tuple(tops)


def _check_deck(position: Position, rows: list[Row]) -> None:
    seen = Counter(card for column in position.columns for card in column)
    seen.update(card for card in position.cells if card is not None)
    seen.update(card for card in DECK if card.rank <= position.foundations[card.suit])
    repeated = _listed(card for card in DECK if seen[card] > 1)
    missing = [card for card in DECK if not seen[card]]
    if repeated and missing:
        template = gettext_noop("On the board twice: %(repeated)s. Missing: %(missing)s.")
        raise MalformedBoard(template, repeated=repeated, missing=_listed(missing))
    if repeated:
        raise MalformedBoard(gettext_noop("On the board twice: %(repeated)s."), repeated=repeated)
    if missing:
        _blame_skipped_line(missing, rows)
        template = gettext_noop("Missing from the board: %(missing)s.")
        raise MalformedBoard(template, missing=_listed(missing))


def _blame_skipped_line(missing: list[Card], rows: list[Row]) -> None:
    """A line that passed for a title, but holds a missing card, was a pile with a slip in it."""
    codes = set(map(str, missing))
    for row in rows:
        if row.kind is Kind.PROSE and any(codes.intersection(card_codes(w)) for w in row.words):
            _slots(row)


def _listed(cards: Iterable[Card]) -> str:
    return ", ".join(map(str, cards))


def _cell_count(as_written: Position, lines: list[str]) -> int:
    exported = format_board(as_written).splitlines() == [x.strip() for x in lines if x.strip()]
    spelt_out = exported or None in as_written.cells
    count = len(as_written.cells)
    return count if spelt_out and MIN_CELLS <= count <= MAX_CELLS else MAX_CELLS


def _fit(slots: tuple[Card | None, ...], count: int) -> tuple[Card | None, ...]:
    """Cards keep their cells if they can, and close up if they cannot."""
    cards = tuple(card for card in slots if card is not None)
    if len(cards) > count:
        raise MalformedBoard(
            gettext_noop("The cells hold %(cards)s cards, but this game has %(cells)s cells."),
            cards=len(cards),
            cells=count,
        )
    kept = cards if any(slots[count:]) else slots[:count]
    return kept + (None,) * (count - len(kept))
