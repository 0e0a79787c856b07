"""Verdicts for a range of numbered deals, without a return to Python for each."""

import numba
import numpy as np
from numpy.typing import NDArray

from .board import BOARD, END, FIRST_CELL, PILES, Board
from .frontier import FRONTIER, NODES, Frontier, Nodes
from .layout import LAYOUT, Layout, survey
from .native import WORD, Words, entry, inner
from .state import read_state
from .table import TABLE, erase
from .verdict import advance, begin


@inner
def _deal(board: Board, seed: int) -> None:
    """The engine's shuffle. The last cell, which a deal leaves free, holds the deck meanwhile."""
    deck = board[PILES - 1]
    for card in range(52):
        deck[card] = card
    for drawn in range(52):
        seed = (seed * 214013 + 2531011) & 0x7FFFFFFF
        # Small unsigned numbers are much the quickest to divide.
        place = np.uint32(seed >> 16) % np.uint32(52 - drawn)
        pile, depth = (drawn % 8, drawn // 8) if drawn < 48 else (FIRST_CELL + drawn - 48, 0)
        board[pile, depth], board[pile, depth + 1] = deck[place], END
        deck[place] = deck[51 - drawn]
    for cell in range(FIRST_CELL + 4, PILES):
        board[cell, 0] = END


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
        begin(layout, frontier, nodes, seen, read_state(layout, board, board))
        outcomes[index] = advance(layout, frontier, nodes, seen, 2 * len(nodes))
        for node in range(frontier.used):
            erase(seen, nodes[node].row)
