"""Verdicts for a range of numbered deals, without a return to Python for each."""

import numba
import numpy as np
from numpy.typing import NDArray

from .layout import BOARD, CELL_ROW, END, LAYOUT, Board, Layout, survey
from .native import WORD, Words, entry, inner
from .state import read_state
from .table import TABLE
from .verdict import FRONTIER, NODES, Frontier, Nodes, advance, begin


@inner
def _deal(board: Board, seed: int) -> None:
    """The engine's shuffle. The deck borrows the unused end of the cells' row."""
    deck = board[CELL_ROW]
    for card in range(52):
        deck[card] = 51 - card
    for drawn in range(52):
        seed = (seed * 214013 + 2531011) & 0x7FFFFFFF
        place = 51 - (seed >> 16) % (52 - drawn)
        deck[drawn], deck[place] = deck[place], deck[drawn]
    for drawn in range(48):
        board[drawn % 8, drawn // 8] = deck[drawn]
    for column in range(8):
        board[column, 6] = END
    for cell in range(4):
        deck[cell] = deck[48 + cell]
    deck[4] = END


@entry(numba.void, LAYOUT, FRONTIER, NODES, TABLE, BOARD, WORD, numba.int8[::1])
def judge_deals(
    layout: Layout,
    frontier: Frontier,
    nodes: Nodes,
    seen: Words,
    board: Board,
    first: int,
    outcomes: NDArray[np.int8],
) -> None:
    """Fill `outcomes` under the layout's rules. A deal that outgrows the nodes is left PAUSED."""
    for index in range(len(outcomes)):
        _deal(board, first + index)
        survey(layout, board, layout.cells, layout.any_card)
        begin(frontier, nodes, read_state(layout, board, board))
        for row in range(len(seen)):
            seen[row, 0] = seen[row, 1] = 0
        outcomes[index] = advance(layout, frontier, nodes, seen, len(nodes))
