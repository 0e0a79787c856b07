"""Reading a board as programs save it and people type it."""

from collections import Counter
from collections.abc import Iterable

from .board_columns import arrange, check_count, piles_among
from .board_drawing import drawn_cells
from .board_extent import named_deal, rows_before_moves
from .board_json import json_rows
from .board_piles import cards_in, foundations_in, slots_in
from .board_rows import Kind, Row, sort_rows
from .board_rules import stated_rules
from .board_text import card_codes, plain_lines
from .cards import DECK, Card
from .errors import MalformedBoard, gettext_noop
from .move_text import surely_lists_moves
from .position import Position
from .rules import MAX_CELLS, MIN_CELLS, Rules

MAX_BOARD_BYTES = 65536
SOLVER_BANNER = "-=-=-=-=-=-=-=-=-=-=-=-"


def read_board(
    source: str | bytes, *, cells: int | None = None, any_card: bool | None = None
) -> Position:
    """The position that a text shows. MalformedBoard names the card or line that is wrong.

    `cells` and `any_card` override the rules that the text gives. Of a whole game, this is the
    start.

    >>> from games.engine import deal, format_board
    >>> read_board(format_board(deal(1, Rules(4, any_card=True)))).rules
    Rules(cells=4, any_card=True)
    """
    check_size(source)
    return read_start(plain_lines(source), cells=cells, any_card=any_card)[0]


def read_start(
    lines: list[str], *, cells: int | None, any_card: bool | None
) -> tuple[Position, int]:
    """The first position in the lines, and the number of its last line."""
    board = _before_solver_output(lines)
    as_written, end = _start(board)
    stated = stated_rules(lines)
    if cells is None:
        cells = stated.cells or _cell_count(as_written, board)
    rules = Rules(cells, stated.any_card if any_card is None else any_card)
    slots = _fit(as_written.cells, rules.cells)
    return Position(as_written.columns, slots, as_written.foundations, rules.any_card), end


def check_size(source: str | bytes) -> None:
    data = source if isinstance(source, bytes) else source[: MAX_BOARD_BYTES + 1]
    if len(data if isinstance(data, bytes) else data.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise MalformedBoard(gettext_noop("That is too large for a board: the limit is 64 KB."))


def _before_solver_output(lines: list[str]) -> list[str]:
    """A board may be followed by Freecell Solver's answer, which can show it again."""
    banner = next((n for n, line in enumerate(lines) if line.strip() == SOLVER_BANNER), 0)
    return lines[:banner] if piles_among(sort_rows(lines[:banner])) else lines


def _start(lines: list[str]) -> tuple[Position, int]:
    rows = json_rows(lines) or rows_before_moves(lines)
    end = max((row.line for row in rows if row.kind is not Kind.PROSE), default=0)
    if not end and (named := named_deal(lines)):
        return named
    if not end and any(map(surely_lists_moves, lines)):
        template = gettext_noop(
            "These are moves with no board. Put the board before them, or a line like: Deal 1"
        )
        raise MalformedBoard(template)
    return _position(_name_the_cells(_cells_under_their_name(rows)), lines), end


def _position(rows: list[Row], lines: list[str]) -> Position:
    piles = piles_among(rows)
    cards = [cards_in(row) for row in piles]
    check_count(piles, cards)
    slots, homes = slots_in(_only(rows, Kind.CELLS)), foundations_in(_only(rows, Kind.FOUNDATIONS))
    _check_deck(Position(tuple(cards), slots, homes), rows)
    return Position(arrange(rows, cards, lines), slots, homes)


def _cells_under_their_name(rows: list[Row]) -> list[Row]:
    """The line after a bare "Cells:" holds them, if the columns then announce themselves."""
    for place, (name, cells, after) in enumerate(zip(rows, rows[1:], rows[2:], strict=False)):
        is_bare = name.kind is Kind.CELLS and not name.words and cells.kind is Kind.UNLABELLED
        announced = after.kind in (Kind.PROSE, Kind.COLUMN) and after.words
        if is_bare and announced and piles_among(rows[place + 2 :]):
            return [*rows[:place], cells._replace(kind=Kind.CELLS), *rows[place + 2 :]]
    return rows


def _name_the_cells(rows: list[Row]) -> list[Row]:
    """A fresh deal's cells need no name: they are its one line of four cards."""
    if any(row.kind is Kind.CELLS and row.words for row in rows):
        return rows
    piles = piles_among(rows)
    sizes = [len(cards_in(row)) for row in piles]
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
            slots_in(row)


def _listed(cards: Iterable[Card]) -> str:
    return ", ".join(map(str, cards))


def _cell_count(as_written: Position, lines: list[str]) -> int:
    """Eight, unless the board shows where its cells end."""
    slots = as_written.cells
    shown = slots[-1:] == (None,) or drawn_cells(lines)
    return len(slots) if shown and MIN_CELLS <= len(slots) <= MAX_CELLS else MAX_CELLS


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
