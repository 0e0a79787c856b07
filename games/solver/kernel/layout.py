"""What stays the same throughout a search: the rules, and where each card started.

The starting columns are cut into runs. A run's highest card is its head, and the rest are riders.
"""

from typing import Protocol

import numba
import numpy as np

from .bits import DECK, KINGS, LANE, place_of, with_higher_ranks
from .board import BOARD, Board, cards_between, height, run_start
from .native import WORD, Words, entry, inner


class Layout(Protocol):
    cells: int
    any_card: int
    # Cards that may fill an empty column, and those of them that start at the bottom of one.
    starters: int
    bottoms: int
    # Heads that lie above a lower card of their suit, and the cards of all other runs.
    doomed: int
    core: int
    # For each card: its run, the head beneath that run, and the heads and all cards above it.
    # A spare bit has nothing above it.
    run: Words
    head_beneath: Words
    heads_above: Words
    above: Words
    # For each head: itself and the riders beneath it, which stop being fixed when it leaves.
    freed: Words


_SETS = ["cells", "any_card", "starters", "bottoms", "doomed", "core"]
_TABLES = ["run", "head_beneath", "heads_above", "above", "freed"]
LAYOUT_DTYPE = np.dtype(
    [(name, np.int64) for name in _SETS] + [(name, np.int64, (4 * LANE,)) for name in _TABLES],
    align=True,
)
LAYOUT = numba.from_dtype(LAYOUT_DTYPE)


@inner
def _survey_column(layout: Layout, board: Board, column: int) -> None:
    stop = height(board, column)
    beneath = cards_between(board, column, 0, stop)
    above, heads_above, last_head = 0, 0, -1
    while stop > 0:
        start = run_start(board, column, stop - 1)
        head = place_of(board[column, start])
        run = cards_between(board, column, start, stop)
        beneath ^= run
        for depth in range(start, stop):
            card = place_of(board[column, depth])
            layout.run[card], layout.above[card], layout.heads_above[card] = run, above, heads_above
        layout.head_beneath[head], layout.freed[head] = 0, 1 << head
        if last_head >= 0:
            layout.head_beneath[last_head] = 1 << head
            layout.freed[last_head] |= run ^ 1 << head
        if with_higher_ranks(beneath) & run:
            layout.doomed |= 1 << head
        else:
            layout.core |= run
        above, heads_above, last_head, stop = above | run, heads_above | 1 << head, head, start
    if last_head >= 0:
        layout.bottoms |= 1 << last_head & layout.starters


@entry(numba.void, LAYOUT, BOARD, WORD, WORD)
def survey(layout: Layout, board: Board, cells: int, any_card: int) -> None:
    """Fill in the layout for searches from this board, or from any position that follows it."""
    layout.cells, layout.any_card = cells, any_card
    layout.starters = DECK if any_card else KINGS
    layout.bottoms = layout.doomed = layout.core = 0
    for column in range(8):
        _survey_column(layout, board, column)
