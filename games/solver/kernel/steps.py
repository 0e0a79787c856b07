"""The steps that searches take. Each carries a card, with its riders, to one of three targets.

Two kinds of move are never tried:

- Putting only part of a run in the cells. It uncovers no new card. Nor does it help the rest of
  the run to move, because each card taken off the run also uses up a free cell.
- Moving a king off the bottom of a column, when only kings fill columns, before another king needs
  the space. The move takes the same cells whenever it is made, so it can wait.
"""

from .bits import DECK, KINGS, chains
from .layout import Layout
from .native import count, inner, lowest
from .state import State, riders_of, settle, without_head

TO_PARENT, TO_EMPTY, TO_CELLS = range(3)
# A step is written as target * STEP + card.
STEP = 64

# The cards that can go to each target, in the order above.
Options = tuple[int, int, int]


@inner
def _longer_than(limit: int, riders: int) -> int:
    """The cards that, with their riders, make a run of more than `limit`."""
    cards = DECK
    while limit > 0 and cards:
        cards = (cards & riders) >> 1
        limit -= 1
    return cards


@inner
def free_cells(layout: Layout, state: State) -> int:
    return layout.cells - count(state.cells)


@inner
def options(layout: Layout, state: State, free: int) -> Options:
    """The steps that `free` free cells allow."""
    riders, leaders = riders_of(state), state.heads | state.bases
    empty = 8 - count(leaders)
    limit = (free + 1) << empty * layout.any_card
    wanted = ((leaders | riders) & ~(riders >> 1)) << 1
    to_parent = wanted & (leaders | state.cells) & ~_longer_than(limit, riders)
    to_empty = 0
    if empty:
        to_empty = layout.starters & (state.heads | riders | state.cells)
        to_empty &= ~_longer_than(limit >> layout.any_card, riders)
    # A king gives up its column only when another king has no other.
    if not layout.any_card and (empty or not KINGS & (state.heads | state.cells)):
        leaders = state.heads
    return to_parent, to_empty, leaders & ~_longer_than(free, riders)


@inner
def any_step(choices: Options) -> bool:
    return choices[0] | choices[1] | choices[2] != 0


@inner
def next_step(choices: Options) -> tuple[int, int, Options]:
    """A card and its target, and the options that are left."""
    to_parent, to_empty, to_cells = choices
    if to_parent:
        return lowest(to_parent), TO_PARENT, (to_parent & to_parent - 1, to_empty, to_cells)
    if to_empty:
        return lowest(to_empty), TO_EMPTY, (0, to_empty & to_empty - 1, to_cells)
    return lowest(to_cells), TO_CELLS, (0, 0, to_cells & to_cells - 1)


@inner
def cost(state: State, card: int, target: int) -> int:
    """How many moves a step takes: a run goes to the cells card by card."""
    return 1 + count(chains(1 << card, riders_of(state))) if target == TO_CELLS else 1


@inner
def take(layout: Layout, state: State, card: int, target: int) -> State:
    leader = 1 << card
    bases, cells = state.bases & ~leader, state.cells & ~leader
    if target == TO_CELLS:
        cells |= leader | chains(leader, riders_of(state))
    elif target == TO_EMPTY:
        bases |= leader
    after = State(state.fixed, state.heads, bases, cells)
    return settle(layout, without_head(layout, after, card)) if leader & state.heads else after
