"""Spotting a position in which legal moves remain but all of them are pointless."""

from .cards import Card
from .legality import exposed_run, legal_moves
from .moves import COLUMNS, HOME, Move
from .position import Column, Position

# Real dead ends have a handful of positions. This bounds the cost of a move in contrived ones.
_MOST_POSITIONS = 64


def is_dead_end(position: Position) -> bool:
    """True when moves remain, yet no series of them sends a card home or uncovers a new one."""
    if _can_park_a_run(position) or position.won:
        return False
    seen, waiting = {_outline(position)}, [position]
    while waiting and len(seen) <= _MOST_POSITIONS:
        here, idle_moves = waiting.pop(), []
        for move, leader in legal_moves(here):
            if _makes_progress(here, move, leader):
                return False
            idle_moves.append(move)
        for there in map(here.play, map(Move.parse, idle_moves)):
            if _outline(there) not in seen:
                seen.add(_outline(there))
                waiting.append(there)
    return not waiting and not position.lost


def _can_park_a_run(position: Position) -> bool:
    """The usual way to make progress, and quick to see."""
    free = position.free_cells
    return free > 0 and any(
        len(exposed_run(column)) <= min(free, len(column) - 1)
        for column in position.columns
        if column
    )


def _makes_progress(position: Position, move: str, leader: Card) -> bool:
    if move[1] == HOME:
        return True
    if move[0] not in COLUMNS:
        return False
    column = position.columns[COLUMNS.index(move[0])]
    place = column.index(leader)
    return place > 0 and not leader.builds_on(column[place - 1])


def _outline(position: Position) -> frozenset[Column]:
    """The same for positions that differ only in the order of their cells or columns."""
    return frozenset(position.columns)
