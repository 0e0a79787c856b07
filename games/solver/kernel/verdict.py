"""Can it be won? Best-first search over states in which every cell's card is laid if it can be.

Any win will do, so it makes three harmless choices without trying the alternatives:

- A cell's card goes onto its parent whenever it can, since it could always go back.
- A run goes to its parent or to an empty column in preference to the cells.
- A king in a cell takes an empty column that no other king needs.

States with few fixed cards and many free cells go first, which affects only speed. LOST means that
every reachable state was searched.
"""

import numba

from .bits import KINGS, LANE, SPARES, chains, lowest_ranks
from .frontier import FRONTIER, NOBODY, NODES, Frontier, Nodes, clear, new_node, pop, push
from .layout import LAYOUT, Layout
from .native import WORD, Words, count, entry, inner, lowest
from .state import STATE, State, lay_all, riders_of
from .steps import STEP, Options, any_step, free_cells, next_step, options, take
from .table import TABLE, find, store, value_at

WON, LOST, PAUSED = range(3)
# More than a state can have: any card to an empty column, and each leader to two other targets.
MOST_STEPS = 72
# What is added to a node's score while it waits for its second turn.
_PATIENCE = 10


@inner
def _in_the_way(layout: Layout, state: State) -> int:
    """The heads that lie above the next card for some foundation."""
    heads, wanted = 0, lowest_ranks(state.fixed) | SPARES
    for suit in range(4):
        heads |= layout.heads_above[suit * LANE + lowest(wanted >> suit * LANE)]
    return heads & state.fixed


@inner
def _score(layout: Layout, state: State) -> int:
    """A guess at the work that is left. It decides only the order of the search."""
    riders, cells = riders_of(state), count(state.cells)
    return (
        3 * count(state.fixed)
        + cells * (cells + 12) // 4
        + count(_in_the_way(layout, state))
        + count(chains(state.heads, riders))
        + 2 * count(chains(state.heads & layout.doomed, riders))
    )


@inner
def _distinct_options(layout: Layout, state: State) -> Options:
    to_parent, to_empty, to_cells = options(layout, state, free_cells(layout, state))
    kings, empty = KINGS & (state.heads | state.cells), 8 - count(state.heads | state.bases)
    if not layout.any_card and kings & state.cells and count(kings) <= empty:
        # Nothing is lost by seating a king at once, if no other needs the column.
        return 0, 1 << lowest(kings & state.cells), 0
    # From its parent or an empty column, a run can still go to the cells afterwards.
    return to_parent, to_empty, to_cells & ~(to_parent | to_empty)


@inner
def _options_this_turn(
    layout: Layout, frontier: Frontier, nodes: Nodes, index: int, state: State
) -> Options:
    """Filling cells with cards that are in nobody's way is put off to a second turn."""
    to_parent, to_empty, to_cells = _distinct_options(layout, state)
    idle = to_cells & ~_in_the_way(layout, state)
    if nodes[index].second_turn:
        return 0, 0, idle
    if idle:
        nodes[index].second_turn = True
        push(frontier, nodes, index, frontier.best_score + _PATIENCE)
    return to_parent, to_empty, to_cells ^ idle


@inner
def _reach(
    layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, state: State, by: tuple[int, int]
) -> None:
    row = find(seen, state)
    if not value_at(seen, row):
        store(seen, row, state, 1)
        index = new_node(frontier, nodes, state, *by)
        nodes[index].row = row
        push(frontier, nodes, index, _score(layout, state))


@inner
def _expand(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, index: int) -> bool:
    """Add new states that are one step away. True if one is won: it is then the last node."""
    node = nodes[index]
    state = State(node.fixed, node.heads, node.bases, node.cells)
    choices = _options_this_turn(layout, frontier, nodes, index, state)
    while any_step(choices):
        card, target, choices = next_step(choices)
        after = lay_all(take(layout, state, card, target))
        _reach(layout, frontier, nodes, seen, after, (index, target * STEP + card))
        if not after.fixed:
            return True
    return False


@entry(numba.void, LAYOUT, FRONTIER, NODES, TABLE, STATE)
def begin(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, start: State) -> None:
    """`seen` must be blank, and have twice as many rows as there are nodes."""
    clear(frontier)
    _reach(layout, frontier, nodes, seen, lay_all(start), (NOBODY, 0))


@entry(WORD, LAYOUT, FRONTIER, NODES, TABLE, WORD)
def advance(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, fuel: int) -> int:
    """Give up to `fuel` more nodes their turn, while there is room for what they reach."""
    if not nodes[0].fixed:
        return WON
    for _ in range(fuel):
        if frontier.used + MOST_STEPS > len(nodes):
            break
        index = pop(frontier, nodes)
        if index == NOBODY:
            return LOST
        if _expand(layout, frontier, nodes, seen, index):
            return WON
    return PAUSED
