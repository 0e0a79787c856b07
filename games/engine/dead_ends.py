"""Spotting a position in which legal moves remain but all of them are pointless."""

from .cards import Card
from .legality import exposed_run, legal_moves
from .moves import COLUMNS, Move
from .position import Column, Position

# Real dead ends have a handful of positions. This bounds the cost of a move in contrived ones.
_MOST_POSITIONS = 64


def is_dead_end(position: Position) -> bool:
    """True when moves remain, yet no series of them sends a card home or uncovers a new one."""
    if _can_park_a_lone_card(position) or position.won or position.lost:
        return False
    seen, waiting = {_outline(position)}, [position]
    while waiting and len(seen) <= _MOST_POSITIONS:
        here = waiting.pop()
        moves = [(Move.parse(move), card) for move, card in legal_moves(here)]
        if any(_makes_progress(here, move, card) for move, card in moves):
            return False
        for move, _card in moves:
            there = here.play(move)
            if _outline(there) not in seen:
                seen.add(_outline(there))
                waiting.append(there)
    return not waiting


def _can_park_a_lone_card(position: Position) -> bool:
    """The usual way to make progress, and quick to see."""
    free = position.free_cells
    return free > 0 and any(
        len(exposed_run(column)) <= min(free, len(column) - 1)
        for column in position.columns
        if column
    )


def _makes_progress(position: Position, move: Move, leader: Card) -> bool:
    if move.goes_home:
        return True
    if move.source not in COLUMNS:
        return False
    column = position.columns[COLUMNS.index(move.source)]
    place = column.index(leader)
    return place > 0 and not leader.builds_on(column[place - 1])


def _outline(position: Position) -> frozenset[Column]:
    """The same for positions that differ only in the order of their cells or columns."""
    return frozenset(position.columns)
