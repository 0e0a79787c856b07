"""Reading a whole game: a board or a deal's number, and then its moves."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from .board_drawing import is_ruler
from .board_reader import SOLVER_BANNER, check_size, read_start
from .board_rows import NEXT_BOARD
from .board_text import plain_lines
from .errors import EngineError, MalformedBoard, MalformedGame, MalformedMove, gettext_noop
from .legality import exposed_run
from .move_text import Written, announced_moves, listed_moves
from .moves import COLUMNS, Move
from .position import Position

MAX_MOVES = 2000
_MOST_TRIES = 2 * MAX_MOVES

Line = tuple[Move, ...]


class Record(NamedTuple):
    """`line` is legal, and spells out its foundation moves."""

    start: Position
    line: Line


def read_game(
    source: str | bytes, *, cells: int | None = None, any_card: bool | None = None
) -> Record:
    """A board with no moves after it has an empty line. MalformedGame names a wrong move.

    >>> read_game("Deal 1\\n6e 6f 6h").line[-1]
    Move(source='6', target='h', length=1)
    """
    check_size(source)
    lines = plain_lines(source)
    start, end = read_start(lines, cells=cells, any_card=any_card)
    return Record(start, _line_after(start, lines, end))


def read_moves(start: Position, source: str | bytes) -> Line:
    """The moves in a text that holds no board."""
    check_size(source)
    lines = plain_lines(source)
    line = _line_after(start, lines, 0)
    if not line and "".join(lines).strip():
        raise MalformedGame(gettext_noop("No moves found. Moves look like 4f, b7, 2h or 51v3."))
    return line


def _line_after(start: Position, lines: list[str], end: int) -> Line:
    written = announced_moves(lines, end)
    if not written and (boards := list(_later_boards(lines, end))):
        return _between(start, boards)
    written = written or listed_moves(lines, end)
    if len(written) > MAX_MOVES:
        template = gettext_noop("This game has %(count)s moves. The limit is %(limit)s.")
        raise MalformedGame(template, count=len(written), limit=MAX_MOVES)
    try:
        return _play(start, written)
    except MalformedGame as error:
        if any(SOLVER_BANNER in line for line in lines) and (win := _win_among(start, written)):
            return win
        if any(move.text[1:].lower() == "h" for move in written):
            raise
        return _with_autoplay(start, written, error)


def _play(start: Position, written: list[Written], *, autoplay: bool = False) -> Line:
    position, line = start, []
    for number, (line_number, text) in enumerate(written, 1):
        try:
            move = _readings(position, _parse(text))[0]
            before, position = position, position.play(move)
        except EngineError as reason:
            raise MalformedGame(
                gettext_noop(
                    "Move %(number)s, “%(text)s” on line %(line)s, is illegal. %(reason)s"
                ),
                number=number,
                text=text[:50],
                line=line_number,
                reason=reason,
            ) from None
        line.append(_as_the_site_writes(before, move))
        if autoplay:
            position, homes = position.autoplay()
            line += homes
    return tuple(line)


def _parse(text: str) -> Move:
    try:
        return Move.parse(text.lower())
    except MalformedMove:
        raise MalformedMove(gettext_noop("Moves look like 4f, b7, 2h or 51v3.")) from None


def _with_autoplay(start: Position, written: list[Written], as_written: MalformedGame) -> Line:
    """A list with no move to a foundation may have left those to autoplay."""
    try:
        return _play(start, written, autoplay=True)
    except MalformedGame as error:
        raise max(as_written, error, key=lambda each: int(str(each.params["number"]))) from None


def _fills_a_column(position: Position, move: Move) -> bool:
    return move.target in COLUMNS and not position.columns[COLUMNS.index(move.target)]


def _as_the_site_writes(position: Position, move: Move) -> Move:
    return move if _fills_a_column(position, move) else move._replace(length=1)


def _readings(position: Position, move: Move) -> list[Move]:
    """Freecell Solver's -sn leaves out how many cards go to an empty column."""
    if move.length > 1 or move.source not in COLUMNS or not _fills_a_column(position, move):
        return [move]
    run = exposed_run(position.columns[COLUMNS.index(move.source)])[::-1]
    lengths = [n for n, card in enumerate(run, 1) if position.any_card or card.is_king]
    return [move._replace(length=length) for length in lengths] or [move]


def _win_among(start: Position, written: list[Written]) -> Line | None:
    """When any card may fill a column, only the rest of the solution tells those lengths."""
    waiting: list[tuple[Position, Line]] = [(start, ())]
    seen: set[tuple[Position, int]] = set()
    while waiting and len(seen) < _MOST_TRIES:
        position, line = waiting.pop()
        if len(line) == len(written):
            if position.won:
                return line
        elif (position, len(line)) not in seen:
            seen.add((position, len(line)))
            waiting += [
                (after, (*line, move)) for move, after in _tries(position, written[len(line)])
            ]
    return None


def _tries(position: Position, written: Written) -> Iterator[tuple[Move, Position]]:
    """Shortest first. A longer run is refused whenever a shorter one is."""
    try:
        for move in _readings(position, _parse(written.text)):
            yield _as_the_site_writes(position, move), position.play(move)
    except EngineError:
        return


def _later_boards(lines: list[str], end: int) -> Iterator[list[tuple[int, str]]]:
    """Unless it is asked for moves, Freecell Solver prints the board after each one."""
    rest = list(enumerate(lines, 1))[end:]
    if any(line.strip() == NEXT_BOARD for _, line in rest):
        for _, group in groupby(rest, key=lambda pair: pair[1].strip() == NEXT_BOARD):
            block = list(group)
            if any(is_ruler(line) or "Foundations:" in line for _, line in block):
                yield block


def _between(start: Position, boards: list[list[tuple[int, str]]]) -> Line:
    position, line = start, list[Move]()
    for block in boards:
        shown = _board_in([text for _, text in block], start)
        if shown == position:
            continue
        move = None if shown is None else _move_to(position, shown)
        if shown is None or move is None:
            template = gettext_noop(
                "Move %(number)s is illegal: under these rules, "
                "no move leads to the board on line %(line)s."
            )
            first = next(number for number, text in block if text.strip())
            raise MalformedGame(template, number=len(line) + 1, line=first)
        position = shown
        line.append(move)
    return tuple(line)


def _board_in(lines: list[str], start: Position) -> Position | None:
    try:
        return read_start(lines, cells=len(start.cells), any_card=start.any_card)[0]
    except MalformedBoard:
        return None


def _move_to(position: Position, goal: Position) -> Move | None:
    return next((move for move in position.legal_moves() if position.play(move) == goal), None)
