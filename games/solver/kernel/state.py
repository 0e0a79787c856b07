"""A position as four sets of cards, with everything sent home that can go."""

from typing import NamedTuple

import numba

from .bits import chains, lowest_ranks, place_of, with_higher_ranks
from .layout import BOARD, CELL_ROW, END, LAYOUT, Board, Layout, cards_between, height, run_start
from .native import WORD, entry, inner, lowest


class State(NamedTuple):
    """Any other card is home if all lower ranks are, and otherwise rides on its parent."""

    # Cards that lie where they started, less the riders of each column's exposed run.
    fixed: int
    # The last fixed card of each column that has one.
    heads: int
    # Cards at the bottom of a column, which could have been moved there.
    bases: int
    cells: int


STATE = numba.types.NamedUniTuple(WORD, 4, State)


@inner
def riders_of(state: State) -> int:
    return with_higher_ranks(state.fixed) & ~(state.fixed | state.bases | state.cells)


@inner
def settle(layout: Layout, state: State, leaving: int) -> State:
    """Take some heads from their columns, then send home all that can go."""
    fixed, heads, bases, cells = state
    while True:
        while leaving:
            head = lowest(leaving)
            leaving &= leaving - 1
            fixed &= ~(1 << head | layout.riders_beneath[head])
            heads ^= 1 << head | layout.head_beneath[head]
        bared = heads & layout.bottoms
        fixed, heads, bases = fixed ^ bared, heads ^ bared, bases | bared
        leaving = heads & lowest_ranks(fixed)
        if not leaving:
            in_play = with_higher_ranks(fixed)
            return State(fixed, heads, bases & in_play, cells & in_play)


@inner
def lay_all(state: State) -> State:
    """Lay every cell's card that can go on its parent."""
    loose = riders_of(state) | state.cells
    laid = chains(state.heads | state.bases, loose)
    return State(state.fixed, state.heads, state.bases, loose & ~laid)


@entry(STATE, LAYOUT, BOARD, BOARD)
def read_state(layout: Layout, start: Board, board: Board) -> State:
    """The state of a board that was reached from `start`, for which the layout was made."""
    fixed, heads, bases = 0, 0, 0
    for column in range(8):
        unmoved = 0
        while board[column, unmoved] == start[column, unmoved] != END:
            unmoved += 1
        if unmoved:
            depth = run_start(board, column, unmoved - 1)
            fixed |= cards_between(board, column, 0, depth + 1)
            heads |= 1 << place_of(board[column, depth])
        elif board[column, 0] != END:
            bases |= 1 << place_of(board[column, 0])
    cells = cards_between(board, CELL_ROW, 0, height(board, CELL_ROW))
    return settle(layout, State(fixed, heads, bases, cells), 0)
