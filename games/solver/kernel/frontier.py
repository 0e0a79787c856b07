"""The states that a verdict search has reached, and the order in which it takes them up."""

from typing import Any, Protocol

import numba
import numpy as np
from numpy.typing import NDArray

from .native import inner
from .state import State

NOBODY = -1
SCORES = 256


class Frontier(Protocol):
    """For each score, a stack of the nodes that wait with it, linked through `next`."""

    used: int
    current_pass: int
    best_score: int
    tops: NDArray[np.int32]


FRONTIER_DTYPE = np.dtype(
    [(name, np.int64) for name in ("used", "current_pass", "best_score")]
    + [("tops", np.int32, (SCORES,))],
    align=True,
)
FRONTIER = numba.from_dtype(FRONTIER_DTYPE)

# A node is a state, the node and step that led to it, its row in the table of states that were
# seen, and whether it is on its second turn.
Nodes = NDArray[Any]
NODE_DTYPE = np.dtype(
    [(name, np.int64) for name in State._fields]
    + [("origin", np.int32), ("next", np.int32), ("row", np.int32)]
    + [("step", np.int16), ("second_turn", np.int16)],
    align=True,
)
NODES = numba.from_dtype(NODE_DTYPE)[::1]


@inner
def clear(frontier: Frontier) -> None:
    frontier.used = frontier.best_score = 0
    for score in range(SCORES):
        frontier.tops[score] = NOBODY


@inner
def new_node(frontier: Frontier, nodes: Nodes, state: State, origin: int, step: int) -> None:
    node = nodes[frontier.used]
    node.fixed, node.heads, node.bases, node.cells, node.in_play = state
    node.origin, node.step, node.row = origin, step, 0
    frontier.used += 1


@inner
def state_at(nodes: Nodes, index: int) -> State:
    node = nodes[index]
    return State(node.fixed, node.heads, node.bases, node.cells, node.in_play)


@inner
def push(frontier: Frontier, nodes: Nodes, index: int, score: int) -> None:
    score = min(score, SCORES - 1)
    nodes[index].next, frontier.tops[score] = frontier.tops[score], index
    frontier.best_score = min(frontier.best_score, score)


@inner
def pop(frontier: Frontier, nodes: Nodes) -> int:
    """The latest node with the lowest score, or NOBODY."""
    for score in range(frontier.best_score, SCORES):
        top: int = frontier.tops[score]
        if top != NOBODY:
            frontier.best_score, frontier.tops[score] = score, nodes[top].next
            return top
    return NOBODY
