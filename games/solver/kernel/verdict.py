"""Can it be won? Best-first search over states in which every cell's card is laid if it can be."""

from typing import Any, Protocol

import numba
import numpy as np
from numpy.typing import NDArray

from .bits import lowest_ranks
from .layout import LAYOUT, Layout
from .native import WORD, Words, count, entry, inner, lowest
from .state import STATE, State, lay_all
from .steps import STEP, TO_CELLS, TO_PARENT, free_cells, options, take
from .table import TABLE, find, store, value_at

WON, LOST, PAUSED = range(3)
NOBODY = -1
# More than one state can have: a step to the cells, its parent and an empty column for each card.
MOST_STEPS = 128
_SCORES = 512


class Frontier(Protocol):
    """The states that wait to be searched: for each score, a stack linked through the nodes."""

    used: int
    best_score: int
    tops: NDArray[np.int32]


FRONTIER_DTYPE = np.dtype(
    [("used", np.int64), ("best_score", np.int64), ("tops", np.int32, (_SCORES,))], align=True
)
FRONTIER = numba.from_dtype(FRONTIER_DTYPE)

Nodes = NDArray[Any]
NODE_DTYPE = np.dtype(
    [(name, np.int64) for name in State._fields]
    + [(name, np.int32) for name in ("origin", "step", "next")],
    align=True,
)
NODES = numba.from_dtype(NODE_DTYPE)[::1]


@inner
def _score(layout: Layout, state: State) -> int:
    """A guess at the work that is left. It decides only the order of the search."""
    cover, wanted = 0, lowest_ranks(state.fixed)
    while wanted:
        cover |= layout.heads_above[lowest(wanted)]
        wanted &= wanted - 1
    return (
        2 * count(state.fixed)
        + 2 * count(state.fixed & layout.doomed)
        + 2 * count(state.cells)
        + count(state.fixed & cover)
    )


@inner
def _add(
    frontier: Frontier, nodes: Nodes, state: State, score: int, origin: int, step: int
) -> None:
    node = nodes[frontier.used]
    node.fixed, node.heads, node.bases, node.cells = state
    node.origin, node.step, node.next = origin, step, frontier.tops[score]
    frontier.tops[score] = frontier.used
    frontier.best_score = min(frontier.best_score, score)
    frontier.used += 1


@inner
def _pop(frontier: Frontier, nodes: Nodes) -> int:
    while frontier.best_score < _SCORES:
        top: int = frontier.tops[frontier.best_score]
        if top != NOBODY:
            frontier.tops[frontier.best_score] = nodes[top].next
            return top
        frontier.best_score += 1
    return NOBODY


@inner
def _expand(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, origin: int) -> bool:
    """Add each new state that is one step away. True if one is won: it is then the last node."""
    node = nodes[origin]
    state = State(node.fixed, node.heads, node.bases, node.cells)
    choices = options(layout, state, free_cells(layout, state))
    for target in range(3):
        # A run that goes to the cells is laid straight back on its parent.
        cards = choices[target] & ~choices[TO_PARENT] if target == TO_CELLS else choices[target]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            after = lay_all(take(layout, state, card, target))
            row = find(seen, after)
            if not value_at(seen, row):
                store(seen, row, after, 1)
                _add(frontier, nodes, after, _score(layout, after), origin, target * STEP + card)
                if not after.fixed:
                    return True
    return False


@entry(numba.void, FRONTIER, NODES, STATE)
def begin(frontier: Frontier, nodes: Nodes, start: State) -> None:
    frontier.used = frontier.best_score = 0
    for score in range(_SCORES):
        frontier.tops[score] = NOBODY
    _add(frontier, nodes, lay_all(start), 0, NOBODY, 0)


@entry(WORD, LAYOUT, FRONTIER, NODES, TABLE, WORD)
def advance(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, fuel: int) -> int:
    """Search up to `fuel` more states, while there is room. `seen` needs twice the nodes' rows."""
    if not nodes[0].fixed:
        return WON
    for _ in range(fuel):
        if frontier.used + MOST_STEPS > len(nodes):
            break
        origin = _pop(frontier, nodes)
        if origin == NOBODY:
            return LOST
        if _expand(layout, frontier, nodes, seen, origin):
            return WON
    return PAUSED
