"""What stays the same throughout a search: the rules, and where each card started.

The starting columns are cut into runs. A run's highest card is its head, and the rest are riders.
"""

from typing import Protocol

import numba
import numpy as np

from .bits import DECK, KINGS, LANE, place_of, with_higher_ranks
from .board import BOARD, END, Board
from .native import WORD, Words, entry, inner, lowest


class Layout(Protocol):
    cells: int
    any_card: int
    # Cards that may fill an empty column, and those of them that start at the bottom of one.
    starters: int
    bottoms: int
    # All heads, and those that lie somewhere above their own parent.
    heads: int
    over_parent: int
    # Heads that lie above a lower card of their suit, and the cards of all other runs.
    doomed: int
    core: int
    # For each card: its run, the head beneath that run, and the cards above it.
    # Nothing is above a spare bit, or a card that starts outside the columns.
    run: Words
    head_beneath: Words
    above: Words
    # For each head: itself and the riders beneath it, which stop being fixed when it leaves.
    freed: Words


_SETS = ["cells", "any_card", "starters", "bottoms", "heads", "over_parent", "doomed", "core"]
_TABLES = ["run", "head_beneath", "above", "freed"]
LAYOUT_DTYPE = np.dtype(
    [(name, np.int64) for name in _SETS] + [(name, np.int64, (4 * LANE,)) for name in _TABLES],
    align=True,
)
LAYOUT = numba.from_dtype(LAYOUT_DTYPE)


@inner
def _survey_upwards(layout: Layout, board: Board, column: int) -> int:
    """Cut the column into runs, and note what is beneath each. Returns the last run."""
    run = beneath = depth = 0
    while board[column, depth] != END:
        card = place_of(board[column, depth])
        if not run << 1 & 1 << card:  # it is not on its parent
            head, last_head = 1 << card, run & -run
            layout.head_beneath[card], layout.freed[card] = last_head, head | run ^ last_head
            beneath, run = beneath | run, 0
            layout.heads |= head
            layout.over_parent |= head & beneath << 1
            layout.doomed |= head & with_higher_ranks(beneath)
            layout.bottoms |= 0 if depth else head & layout.starters
        run |= 1 << card
        layout.run[lowest(run)] = run
        depth += 1
    return run


@inner
def _survey_downwards(layout: Layout, run: int) -> None:
    """Note what is above each card, from a column's last run to its first."""
    above, head = 0, run & -run
    while head:
        cards = run = layout.run[lowest(head)]
        layout.core |= 0 if head & layout.doomed else run
        while cards:
            layout.run[lowest(cards)], layout.above[lowest(cards)] = run, above
            cards &= cards - 1
        above, head = above | run, layout.head_beneath[lowest(head)]


@entry(numba.void, LAYOUT, BOARD, WORD, WORD)
def survey(layout: Layout, board: Board, cells: int, any_card: int) -> None:
    """Fill in the layout for searches from this board, or from any position that follows it."""
    layout.cells, layout.any_card = cells, any_card
    layout.starters = DECK if any_card else KINGS
    layout.bottoms = layout.heads = layout.over_parent = layout.doomed = layout.core = 0
    for card in range(4 * LANE):
        layout.above[card] = 0
    for column in range(8):
        _survey_downwards(layout, _survey_upwards(layout, board, column))
