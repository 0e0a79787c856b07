"""Can it be won in so many moves? Depth-first search that remembers what it has ruled out.

Raising the limit until there is a win makes this iterative-deepening A*, with bound.py's estimate.
What is ruled out holds however a state is reached, so one table serves all of a review.

Laying a cell's card on its parent costs a move, so it is put off. It can help a later step only by
freeing a cell or supplying a parent, and a step that needs neither could go first at no extra cost.
"""

from typing import Protocol

import numba
import numpy as np

from .bits import FAR
from .bound import MEMO, lower_bound
from .layout import LAYOUT, Layout
from .native import WORD, Words, entry, inner
from .state import STATE, State
from .steps import STEP, Options, any_step, cost, free_cells, next_step, options, take
from .table import TABLE, find, store, value_at

OUT_OF_FUEL = -1
# With so many free cells, every run could move.
_PLENTY = 13


class Probe(Protocol):
    # How many more states may be searched, and how many rows of the table are in use.
    fuel: int
    rows: int
    # The steps of the win that was found.
    length: int
    steps: Words


PROBE_DTYPE = np.dtype(
    [("fuel", np.int64), ("rows", np.int64), ("length", np.int64), ("steps", np.int64, (FAR,))],
    align=True,
)
PROBE = numba.from_dtype(PROBE_DTYPE)


@inner
def _awaited(state: State) -> int:
    """The cells' cards that a head or base needs laid, before it can go on its parent."""
    awaited, parents = 0, (state.heads | state.bases) >> 1 & state.cells
    while parents:
        awaited |= parents
        parents = parents >> 1 & state.cells
    return awaited


@inner
def _worthwhile(layout: Layout, state: State) -> Options:
    """Laying a cell's card can wait, until another step needs that card or its cell."""
    choices = options(layout, state, free_cells(layout, state))
    if choices != options(layout, state, _PLENTY):
        return choices
    to_parent, to_empty, to_cells = choices
    return to_parent & (~state.cells | _awaited(state)), to_empty, to_cells


@entry(WORD, LAYOUT, MEMO, TABLE, PROBE, STATE, WORD, WORD)
def win_within(
    layout: Layout, memo: Words, table: Words, probe: Probe, state: State, limit: int, depth: int
) -> int:
    """The moves of a win within the limit, or a number over it that no win beats, or OUT_OF_FUEL.

    The table holds only such lower bounds. They are true of a state however it was reached, so
    a search that ran out of fuel resumes simply by starting again.
    """
    if not state.fixed:
        probe.length = depth
        return 0
    bound = lower_bound(layout, memo, state.fixed)
    if bound <= limit:
        bound = value_at(table, find(table, state))
    if bound > limit:
        return bound
    if probe.fuel <= 0:
        return OUT_OF_FUEL
    probe.fuel -= 1
    fewest, choices = FAR, _worthwhile(layout, state)
    while any_step(choices):
        card, target, choices = next_step(choices)
        moves, after = cost(state, card, target), take(layout, state, card, target)
        rest = win_within(layout, memo, table, probe, after, limit - moves, depth + 1)
        if rest == OUT_OF_FUEL:
            return OUT_OF_FUEL
        if moves + rest <= limit:
            probe.steps[depth] = target * STEP + card
            return moves + rest
        fewest = min(fewest, moves + rest)
    row = find(table, state)
    probe.rows += value_at(table, row) == 0
    store(table, row, state, fewest)
    return fewest
