"""A position as five sets of cards, with everything sent home that can go.

Sending a card home never costs a win or a move: only the next lower card of its suit could have
been built on it, and that card is already home.

No column is stored. So positions that differ only in which cell or empty column a card went to
are one state, and a state's key fits in two words.
"""

from typing import NamedTuple

import numba

from .bits import DECK, chains, lowest_ranks, place_of, with_higher_ranks
from .board import BOARD, END, FIRST_CELL, PILES, Board
from .layout import LAYOUT, Layout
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
    # Cards that are not home. They follow from `fixed`, but are slow to work out.
    in_play: int


STATE = numba.types.NamedUniTuple(WORD, 5, State)


@inner
def wanted(state: State) -> int:
    """The next card for each foundation."""
    return state.in_play & ~(state.in_play >> 1)


@inner
def riders_of(state: State) -> int:
    return state.in_play & ~(state.fixed | state.bases | state.cells)


@inner
def all_riders(layout: Layout, state: State) -> int:
    """The riders of buried runs too."""
    return riders_of(state) | state.fixed & ~layout.heads


@inner
def without_head(layout: Layout, state: State, head: int) -> State:
    """The run beneath becomes the column's exposed run."""
    fixed, heads = state.fixed & ~layout.freed[head], state.heads ^ 1 << head
    bared = layout.head_beneath[head] & layout.bottoms
    heads |= layout.head_beneath[head] ^ bared
    return State(fixed ^ bared, heads, state.bases | bared, state.cells, state.in_play)


@inner
def settle(layout: Layout, state: State) -> State:
    """Send home all that can go."""
    if not wanted(state) & (state.heads | ~state.fixed):
        return state
    ready = state.heads & lowest_ranks(state.fixed)
    while ready:
        state = without_head(layout, state, lowest(ready))
        ready = state.heads & lowest_ranks(state.fixed)
    in_play = with_higher_ranks(state.fixed)
    return State(state.fixed, state.heads, state.bases & in_play, state.cells & in_play, in_play)


@inner
def lay_all(state: State) -> State:
    """Lay every cell's card that can go on its parent."""
    loose = riders_of(state) | state.cells
    laid = chains(state.heads | state.bases, loose)
    return State(state.fixed, state.heads, state.bases, loose & ~laid, state.in_play)


@entry(STATE, LAYOUT, BOARD, BOARD)
def read_state(layout: Layout, start: Board, board: Board) -> State:
    """The state of a board that was reached from `start`, for which the layout was made."""
    fixed, heads, bases, cells = 0, 0, 0, 0
    for column in range(8):
        unmoved = depth = card = 0
        while board[column, depth] == start[column, depth] != END:
            card = place_of(board[column, depth])
            unmoved, depth = unmoved | 1 << card, depth + 1
        if unmoved:
            run = layout.run[card]
            heads |= run & -run
            fixed |= unmoved & ~run | run & -run
        elif board[column, 0] != END:
            bases |= 1 << place_of(board[column, 0])
    for cell in range(FIRST_CELL, PILES):
        if board[cell, 0] != END:
            cells |= 1 << place_of(board[cell, 0])
    bared = heads & layout.bottoms
    return settle(layout, State(fixed ^ bared, heads ^ bared, bases | bared, cells, DECK))
