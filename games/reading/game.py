"""Reading a whole game: a board or a deal's number, and then its moves."""

from typing import NamedTuple

from games.engine import COLUMNS, EngineError, MalformedBoard, MalformedGame, Move, Position
from games.engine.errors import gettext_noop
from games.engine.legality import exposed_run, moving_cards

from .board import position_of, read_start, starts_board, under
from .extent import SOLVER_MARKS, piles_from
from .move_list import Written, is_move, written_moves
from .stated_rules import take_rules
from .text import Line, lines_of, printable

MAX_MOVES = 2000
_MOST_READINGS = 12

Moves = tuple[Move, ...]


class Record(NamedTuple):
    """`line` is legal, and spells out its foundation moves."""

    start: Position
    line: Moves


class Shown(NamedTuple):
    """A later board. Freecell Solver prints one after each move, or in place of it."""

    line: int
    position: Position


Step = Written | Shown


def read_game(
    source: str | bytes, *, cells: int | None = None, any_card: bool | None = None
) -> Record:
    """A board with no moves after it has an empty line. MalformedGame names a wrong move.

    >>> read_game("Deal 1\\n6e 6f 6h").line[-1]
    Move(source='6', target='h', length=1)
    """
    start, rest = read_start(lines_of(source), cells=cells, any_card=any_card)
    return Record(start, _line(start, rest))


def read_moves(start: Position, source: str | bytes) -> Moves:
    """The moves from a position that is known already."""
    lines = lines_of(source)
    line = _line(start, lines)
    if not line and any((each.text + each.comment).strip() for each in lines):
        raise MalformedGame(gettext_noop("No moves found. Moves look like 4f, b7, 2h or 51v3."))
    return line


def _line(start: Position, lines: list[Line]) -> Moves:
    is_solution = any(line.text.strip() in SOLVER_MARKS for line in lines)
    try:
        steps = _steps(start, take_rules(lines)[1])
    except MalformedBoard as error:  # the start was read, so it is the game that is wrong
        raise MalformedGame(error.template, **error.params) from None
    try:
        return _play(start, steps, readings=_MOST_READINGS if is_solution else 1)
    except MalformedGame as as_written:
        if any(isinstance(step, Shown) or step.text[1:].lower() == "h" for step in steps):
            raise
        try:  # a list with no move to a foundation may have left those to autoplay
            return _play(start, steps, autoplay=True)
        except MalformedGame as error:
            raise max(as_written, error, key=lambda x: int(str(x.params["number"]))) from None


def _steps(start: Position, lines: list[Line]) -> list[Step]:
    listed, boards, place = [], list[Step](), 0
    while place < len(lines):
        if starts_board(lines, place):
            piles, end = piles_from(lines, place)
            position = under(start.rules, position_of(piles, lines[place:end]))
            boards.append(Shown(lines[place].number, position))
            place = end
        else:
            listed.append(lines[place])
            place += 1
    moves = written_moves(listed)
    if len(moves) > MAX_MOVES:
        template = gettext_noop("This game has %(count)s moves. The limit is %(limit)s.")
        raise MalformedGame(template, count=len(moves), limit=MAX_MOVES)
    return sorted([*moves, *boards], key=lambda step: step.line)


def _play(
    start: Position, steps: list[Step], *, readings: int = 1, autoplay: bool = False
) -> Moves:
    """Play the steps. Where one is ambiguous, follow up to `readings` meanings at once.

    The later moves then show which was meant.
    """
    reached: dict[Position, Moves] = {start: ()}
    number = 1
    for step in steps:
        earlier, reached, reasons = reached, {}, []
        for position, line in earlier.items():
            try:
                for moves in _readings(position, step)[:readings]:
                    after = position.play_line(moves)
                    after, homes = after.autoplay() if autoplay else (after, ())
                    if len(reached) < readings:
                        reached.setdefault(
                            after, line + _as_the_site_writes(position, moves) + homes
                        )
            except EngineError as reason:
                reasons.append(reason)
        if not reached:
            raise _illegal(number, step, reasons)
        number += isinstance(step, Written) or step.position not in earlier
    return reached[max(reached, key=lambda position: position.won)]


def _illegal(number: int, step: Step, reasons: list[EngineError]) -> MalformedGame:
    if isinstance(step, Shown):
        template = gettext_noop(
            "Move %(number)s is illegal: under these rules, "
            "no move leads to the board on line %(line)s."
        )
        return MalformedGame(template, number=number, line=step.line)
    template = gettext_noop("Move %(number)s, “%(text)s” on line %(line)s, is illegal. %(reason)s")
    text = printable(step.text[:50])
    return MalformedGame(template, number=number, text=text, line=step.line, reason=reasons[0])


def _readings(position: Position, step: Step) -> list[Moves]:
    """What a step can mean: one move, or none for a board that has been reached."""
    if isinstance(step, Shown):
        if step.position == position:
            return [()]
        return [(move,) for move in position.legal_moves() if position.play(move) == step.position]
    if not is_move(step.text):
        raise EngineError(gettext_noop("Moves look like 4f, b7, 2h or 51v3. Start a note with #."))
    move = Move.parse(step.text.lower())
    if "v" in step.text.lower():
        # The engine takes a length of 1 as none, and lets the target's card decide.
        if len(moving_cards(position, move)) != move.length:
            raise EngineError(gettext_noop("Only a run fits there, and this moves one card."))
        return [(move,)]
    if move.source not in COLUMNS or not _fills_a_column(position, move):
        return [(move,)]
    # Freecell Solver's -sn leaves out how many cards go to an empty column.
    run = exposed_run(position.columns[COLUMNS.index(move.source)])[::-1]
    lengths = [n for n, card in enumerate(run, 1) if position.any_card or card.is_king]
    return [(move._replace(length=length),) for length in lengths or [1]]


def _fills_a_column(position: Position, move: Move) -> bool:
    return move.target in COLUMNS and not position.columns[COLUMNS.index(move.target)]


def _as_the_site_writes(position: Position, moves: Moves) -> Moves:
    return tuple(x if _fills_a_column(position, x) else x._replace(length=1) for x in moves)
