"""Spotting a position in which legal moves remain but all of them are pointless."""

from .cards import Card
from .legality import exposed_run, legal_moves
from .moves import COLUMNS, HOME, Move
from .position import Column, Position

# Real dead ends have a handful of positions. This bounds the cost of a move in contrived ones.
_MOST_POSITIONS = 64


def is_dead_end(position: Position, legal: dict[str, Card] | None = None) -> bool:
    """True when moves remain, yet no series of them sends a card home or uncovers a new one.

    Pass the position's legal moves if they are at hand. As a rule one of them makes progress.
    """
    if _can_park_a_run(position):
        return False
    moves = legal_moves(position) if legal is None else legal
    if not moves or _has_progress(position, moves):
        return False
    seen, waiting = {_outline(position)}, [(position, moves)]
    while waiting and len(seen) <= _MOST_POSITIONS:
        here, moves = waiting.pop()
        for there in map(here.play, map(Move.parse, moves)):
            if _outline(there) not in seen:
                seen.add(_outline(there))
                next_moves = legal_moves(there)
                if _can_park_a_run(there) or _has_progress(there, next_moves):
                    return False
                waiting.append((there, next_moves))
    return not waiting


def _has_progress(position: Position, moves: dict[str, Card]) -> bool:
    return any(_makes_progress(position, move, leader) for move, leader in moves.items())


def _can_park_a_run(position: Position) -> bool:
    """Progress that takes several moves, but is quick to see."""
    free = position.free_cells
    for column in position.columns if free else ():
        run = len(exposed_run(column))
        if run <= free and run < len(column):
            return True
    return False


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
