"""Reading a position."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from games.engine import DECK, MAX_CELLS, MIN_CELLS, Card, MalformedBoard, Position, Rules
from games.engine.errors import gettext_noop

from . import extent
from .columns import arrange, too_many
from .drawing import starts_drawing
from .move_list import has_moves
from .piles import Kind, Pile, is_heading, pile_on, says_something
from .solvitaire import json_piles
from .stated_rules import check_titles, take_rules
from .text import Line, cards_in, is_gap, lines_of, printable


def read_board(
    source: str | bytes, *, cells: int | None = None, any_card: bool | None = None
) -> Position:
    """The position that a text shows. MalformedBoard names the card or line that is wrong.

    `cells` and `any_card` override the rules that the text gives. Of a whole game, this reads as
    far as the first move.

    >>> from games.engine import deal, format_board
    >>> read_board(format_board(deal(1, Rules(4, any_card=True)))).rules
    Rules(cells=4, any_card=True)
    """
    return read_start(lines_of(source), cells=cells, any_card=any_card)[0]


def read_start(
    lines: list[Line], *, cells: int | None, any_card: bool | None
) -> tuple[Position, list[Line]]:
    """The first position in the lines, and the lines after it."""
    stated, lines = take_rules(lines)
    is_drawn = False
    if found := json_piles(lines):
        titles, piles, rest = found
        written = position_of(piles, lines)
    elif (start := extent.board_start(lines)) is not None:
        piles, end = extent.piles_from(lines, start)
        titles, rest, is_drawn = lines[:start], lines[end:], starts_drawing(lines, start)
        written = position_of(piles, lines[:end], titles)
    else:
        written, place = extent.named_deal(lines)
        titles, rest = lines[:place], lines[place + 1 :]
    for place, line in enumerate(takewhile(lambda line: not has_moves(line), rest)):
        if starts_board(rest, place):
            break
        if says_something(line):
            raise _not_understood(pile_on(line))
    count = len(written.cells)
    shows_its_cells = (
        is_drawn or written.cells[-1:] == (None,)
    ) and MIN_CELLS <= count <= MAX_CELLS
    if cells is None:
        cells = stated.cells or (count if shows_its_cells else MAX_CELLS)
    rules = Rules(cells, stated.any_card if any_card is None else any_card)
    check_titles(titles, rules)
    return under(rules, written), rest


def starts_board(lines: list[Line], place: int) -> bool:
    """Whether one of the boards that Freecell Solver prints after the first starts here."""
    return lines[place].text.lstrip().startswith("Foundations:") or starts_drawing(lines, place)


def position_of(piles: list[Pile], lines: list[Line], titles: Iterable[Line] = ()) -> Position:
    """The position, with as many cells as were written."""
    for pile in piles:
        if pile.kind is Kind.UNKNOWN:
            raise _not_understood(pile)
        pile.slots()
    piles = _with_cells_named(piles, lines)
    columns = [pile for pile in piles if pile.kind in (Kind.COLUMN, Kind.UNLABELLED)]
    if len(columns) > 8 and any(pile.kind is Kind.COLUMN for pile in columns):
        raise too_many(columns)
    cells, homes = _only(piles, Kind.CELLS), _only(piles, Kind.FOUNDATIONS).cards()
    _check_deck([card for pile in piles for card in pile.cards()], titles)
    arranged = arrange(columns, lines) if columns else ((),) * 8
    tops = tuple(sum(card.suit == suit for card in homes) for suit in range(4))
    return Position(arranged, tuple(cells.slots()), tops)


def under(rules: Rules, written: Position) -> Position:
    """Cards keep their cells if they can, and close up if they cannot."""
    cards = tuple(card for card in written.cells if card is not None)
    if len(cards) > rules.cells:
        raise MalformedBoard(
            gettext_noop("The cells hold %(cards)s cards, but this game has %(cells)s cells."),
            cards=len(cards),
            cells=rules.cells,
        )
    kept = cards if any(written.cells[rules.cells :]) else written.cells[: rules.cells]
    cells = kept + (None,) * (rules.cells - len(kept))
    return Position(written.columns, cells, written.foundations, rules.any_card)


def _not_understood(pile: Pile) -> MalformedBoard:
    strays = (word for word in pile.words if not is_gap(word) and not cards_in(word))
    return MalformedBoard(
        gettext_noop("Line %(line)s: “%(text)s” is not a card or a move. Start a note with #."),
        line=pile.line.number,
        text=printable(next(strays, pile.line.text.strip())[:20]),
    )


def _with_cells_named(piles: list[Pile], lines: list[Line]) -> list[Pile]:
    """Unlabelled cells are a fresh deal's one line of four, or the line under a bare "Cells:"."""
    if any(pile.kind is Kind.CELLS and pile.words for pile in piles):
        return piles
    others = [pile for pile in piles if pile.kind in (Kind.COLUMN, Kind.UNLABELLED)]
    sizes = [len(pile.cards()) for pile in others]
    cells = others[sizes.index(4)] if sorted(sizes) in ([4] + [6] * 8, [4] + [8] * 6) else None
    headings = {line.number for line in lines if is_heading(line)}
    for name, below, after in zip(piles, piles[1:], piles[2:], strict=False):
        announced = (after.kind is Kind.COLUMN and after.words) or after.line.number - 1 in headings
        if name.kind is Kind.CELLS and below.kind is Kind.UNLABELLED and announced:
            cells = below
    return [pile._replace(kind=Kind.CELLS) if pile is cells else pile for pile in piles]


def _only(piles: list[Pile], kind: Kind) -> Pile:
    found = [pile for pile in piles if pile.kind is kind and pile.words]
    if len(found) > 1:
        raise MalformedBoard(
            gettext_noop("Line %(line)s names the same piles as line %(first)s. Give one board."),
            line=found[1].line.number,
            first=found[0].line.number,
        )
    return found[0] if found else Pile(kind, Line(0, ""), [])


def _check_deck(cards: list[Card], titles: Iterable[Line]) -> None:
    seen = Counter(cards)
    # A title that holds a missing card was a pile with a slip in it.
    for pile in map(pile_on, titles):
        if any(not seen[card] for card in pile.cards()):
            raise _not_understood(pile)
    repeated = ", ".join(str(card) for card in DECK if seen[card] > 1)
    missing = ", ".join(str(card) for card in DECK if not seen[card])
    if repeated and missing:
        template = gettext_noop("On the board twice: %(repeated)s. Missing: %(missing)s.")
        raise MalformedBoard(template, repeated=repeated, missing=missing)
    if repeated:
        raise MalformedBoard(gettext_noop("On the board twice: %(repeated)s."), repeated=repeated)
    if missing:
        raise MalformedBoard(gettext_noop("Missing from the board: %(missing)s."), missing=missing)
