"""Can it be won in so many moves? Depth-first search that remembers what it has ruled out.

Raising the limit until there is a win makes this iterative-deepening A*, with bound.py's estimate.
What is ruled out holds however a state is reached, so one table serves all of a review.
"""

from typing import Protocol

import numba
import numpy as np

from .bits import FAR
from .bound import MEMO, detours_needed, lifts_needed
from .layout import LAYOUT, Layout
from .native import WORD, Words, count, entry, inner, lowest
from .state import STATE, State
from .steps import BLOCKED, STEP, TARGETS, options, take
from .table import TABLE, find, store, value_at

OUT_OF_FUEL = -1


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
def at_least(layout: Layout, memo: Words, table: Words, state: State, limit: int) -> int:
    """A number of moves that no win beats. The table is slow, so it is asked only if need be."""
    bound = lifts_needed(layout, memo, state.fixed) + detours_needed(layout, state)
    return bound if bound > limit else value_at(table, find(table, state))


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
    if probe.fuel <= 0:
        return OUT_OF_FUEL
    probe.fuel -= 1
    fewest, lifts, choices = FAR, lifts_needed(layout, memo, state.fixed), options(layout, state)
    for target in range(TARGETS):
        cards = choices[target]
        if lifts == limit and cards & state.cells:
            # A move out of a cell lifts no head, and there is no move to spare.
            cards, fewest = cards & ~state.cells, limit + 1
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            moves, after = take(layout, state, card, target)
            if moves == BLOCKED:
                continue
            # The quickest check comes first: each head that has left saves one lift at most.
            rest = lifts - count((state.fixed ^ after.fixed) & layout.heads)
            if moves + rest <= limit:
                rest = at_least(layout, memo, table, after, limit - moves)
            if moves + rest <= limit:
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
