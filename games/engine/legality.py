"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from .cards import DECK, Card
from .errors import IllegalMove, gettext_noop
from .moves import CELLS, COLUMNS, HOME, Move

if TYPE_CHECKING:
    from .position import Column, Position

_KINGS = frozenset(card for card in DECK if card.is_king)


def exposed_run(column: Column) -> Column:
    """The consecutive cards of one suit at a column's exposed end."""
    start = len(column) - 1
    while start > 0 and column[start - 1] == column[start] + 4:
        start -= 1
    return column[start:]


def legal_moves(position: Position) -> dict[str, Card]:
    """Every legal move in notation, with its leading card. This runs for every state sent."""
    free_cells, empty_columns, wanted_by, runs = "", "", {}, []
    for place, column in enumerate(position.columns):
        if column:
            exposed = column[-1]
            wanted_by[exposed - 4] = COLUMNS[place]
            is_run = len(column) > 1 and column[-2] == exposed + 4  # most are not
            runs.append((COLUMNS[place], exposed_run(column) if is_run else (exposed,)))
        else:
            empty_columns += COLUMNS[place]
    for place, held in enumerate(position.cells):
        if held is None:
            free_cells += CELLS[place]
        else:
            runs.append((CELLS[place], (held,)))

    moves, any_card = {}, position.any_card
    clubs, diamonds, hearts, spades = position.foundations
    due_home = {4 * clubs, 4 * diamonds + 1, 4 * hearts + 2, 4 * spades + 3}
    for source, run in runs:
        exposed, leader = run[-1], run[0]
        if exposed in due_home:
            moves[source + HOME] = exposed
        if free_cells and source in COLUMNS:
            for move in _notation(source, free_cells, 1):
                moves[move] = exposed
        if leader in wanted_by and (leader is exposed or len(run) <= position.run_limit()):
            moves[source + wanted_by[leader]] = leader
        if empty_columns and (any_card or leader in _KINGS):
            longest = min(len(run), position.run_limit(onto_empty=True))
            for length in range(1 if any_card else len(run), longest + 1):
                for move in _notation(source, empty_columns, length):
                    moves[move] = run[-length]
    return moves


@cache
def _notation(source: str, targets: str, length: int) -> tuple[str, ...]:
    return tuple(str(Move(source, target, length)) for target in targets)


def moving_cards(position: Position, move: Move) -> Column:
    """The cards that a move carries, leader first. Raises IllegalMove with the reason."""
    run = _source_run(position, move.source)
    if move.source == move.target:
        raise IllegalMove(gettext_noop("%(card)s is already there."), card=run[-1].label)
    if move.target in COLUMNS:
        return _cards_for_column(position, run, move)
    if move.length > 1:
        raise IllegalMove(gettext_noop("Cells and foundations take one card at a time."))
    if move.goes_home:
        _check_foundation(position, run[-1])
    else:
        _check_cell(position, move)
    return run[-1:]


def _source_run(position: Position, source: str) -> Column:
    if source == HOME:
        raise IllegalMove(gettext_noop("A card on a foundation stays there."))
    if source in COLUMNS:
        column = position.columns[COLUMNS.index(source)]
        if not column:
            raise IllegalMove(gettext_noop("Column %(column)s is empty."), column=source)
        return exposed_run(column)
    card = _card_in_cell(position, source)
    if card is None:
        raise IllegalMove(gettext_noop("That cell is empty."))
    return (card,)


def _card_in_cell(position: Position, cell: str) -> Card | None:
    if CELLS.index(cell) >= len(position.cells):
        raise IllegalMove(
            gettext_noop("This game has only %(cells)s cells."), cells=len(position.cells)
        )
    return position.cells[CELLS.index(cell)]


def _check_cell(position: Position, move: Move) -> None:
    occupant = _card_in_cell(position, move.target)
    if move.source in CELLS:
        raise IllegalMove(gettext_noop("A card cannot move from one cell to another."))
    if occupant is not None:
        raise IllegalMove(gettext_noop("That cell already holds %(card)s."), card=occupant.label)


def _check_foundation(position: Position, card: Card) -> None:
    if not position.can_go_home(card):
        needed = Card.of(position.foundations[card.suit] + 1, card.suit)
        raise IllegalMove(
            gettext_noop("The foundation needs %(needed)s before %(card)s."),
            needed=needed.label,
            card=card.label,
        )


def _cards_for_column(position: Position, run: Column, move: Move) -> Column:
    if move.length > len(run):
        raise IllegalMove(gettext_noop("Only cards in order and of one suit move together."))
    target = position.columns[COLUMNS.index(move.target)]
    if target:
        cards = _cards_that_build_on(target[-1], run, move.length)
    else:
        cards = run[-move.length :]
        if not (position.any_card or cards[0].is_king):
            raise IllegalMove(gettext_noop("An empty column takes only a king."))
    _check_room(position, len(cards), onto_empty=not target)
    return cards


def _cards_that_build_on(base: Card, run: Column, length: int) -> Column:
    cards = run[-length:] if length > 1 else run
    if cards[0].builds_on(base):
        return cards
    if base.rank == 1:
        raise IllegalMove(gettext_noop("Nothing goes on an ace."))
    raise IllegalMove(
        gettext_noop("Only %(child)s goes on %(card)s."),
        child=Card.of(base.rank - 1, base.suit).label,
        card=base.label,
    )


def _check_room(position: Position, count: int, *, onto_empty: bool) -> None:
    limit = position.run_limit(onto_empty=onto_empty)
    if count <= limit:
        return
    if limit > position.free_cells + 1:
        template = gettext_noop(
            "Moving %(count)s cards needs more room; "
            "your free cells and empty columns allow %(limit)s."
        )
    elif count == 2:
        template = gettext_noop("Moving 2 cards needs 1 free cell; you have %(free)s.")
    else:
        template = gettext_noop(
            "Moving %(count)s cards needs %(needed)s free cells; you have %(free)s."
        )
    raise IllegalMove(
        template, count=count, limit=limit, needed=count - 1, free=position.free_cells
    )
