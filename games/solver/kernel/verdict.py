"""Can it be won? Best-first search over states in which every cell's card is laid if it can be.

Laying loses nothing: a step that needs the card out of the way parks it again, in the cell that
it freed.

The search begins in haste: it follows each step with all the moves that look obvious, and tries no
alternatives to them. That wins nearly every deal, but proves no loss. So if it runs out of states,
it starts again with no such moves. LOST means that this second pass tried every step everywhere.

States with few fixed cards and many free cells go first, which affects only speed.
"""

import numba

from .bits import KINGS, LANE, SPARES, chains
from .frontier import FRONTIER, NOBODY, NODES, Frontier, Nodes, clear, new_node, pop, push, state_at
from .layout import LAYOUT, Layout
from .native import WORD, Words, count, entry, inner, lowest
from .state import STATE, State, lay_all, riders_of, settle, wanted
from .steps import (
    BLOCKED,
    STEP,
    TARGETS,
    TO_EMPTY,
    TO_HOME,
    TO_PARENT,
    carry,
    empty_columns,
    options,
    take,
)
from .table import TABLE, find, store, value_at

WON, LOST, PAUSED = range(3)
# The passes. The table holds the last one to reach each state.
_HASTY, _THOROUGH = 1, 2
# More than a state can have: any card to its parent or an empty column, 4 home and 8 to the cells.
MOST_STEPS = 116
# What is added to a node's score while it waits for its second turn.
_PATIENCE = 10


@inner
def _in_the_way(layout: Layout, state: State) -> int:
    """The heads that lie above the next card for some foundation."""
    cards, firsts = 0, wanted(state) | SPARES
    for suit in range(4):
        cards |= layout.above[suit * LANE + lowest(firsts >> suit * LANE)]
    return cards & state.fixed & layout.heads


@inner
def _score(layout: Layout, state: State) -> int:
    """A guess at the work that is left. It decides only the order of the search."""
    riders, cells = riders_of(state), count(state.cells)
    return (
        9 * count(state.fixed)
        + 3 * cells * (cells + 6) // 2
        + 6 * count(_in_the_way(layout, state))
        + 4 * count(chains(state.heads, riders))
        + 8 * count(chains(state.heads & layout.doomed, riders))
    ) // 4


@inner
def _obvious_moves(layout: Layout, state: State) -> tuple[int, int]:
    """Runs that can go to their parents with no digging, and kings that can take a column.

    It is not obvious to lengthen a run that will have to move.
    """
    riders, leaders = riders_of(state), state.heads | state.bases
    doomed = state.heads & layout.doomed
    parents = (leaders | riders) & ~(doomed | chains(doomed, riders))
    kings = KINGS & (state.heads | state.cells) if empty_columns(state) else 0
    return leaders & parents << 1, kings


@inner
def _hurry(layout: Layout, frontier: Frontier, nodes: Nodes, state: State) -> State:
    """Go on from the last node with obvious moves. Each gets a node, for the winning line.

    It stops early rather than take the room that the rest of this turn may need.
    """
    while frontier.used + MOST_STEPS < len(nodes):
        to_parent, to_empty = _obvious_moves(layout, state)
        if not to_parent | to_empty:
            break
        card = lowest(to_parent | to_empty)
        target = TO_EMPTY if to_empty >> card & 1 else TO_PARENT
        moves, after = carry(layout, state, riders_of(state), card, target)
        if moves == BLOCKED:
            break
        state = lay_all(settle(layout, after))
        new_node(frontier, nodes, state, frontier.used - 1, target * STEP + card)
    return state


@inner
def _queue(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, index: int) -> bool:
    """Let a node wait for its turn, unless this pass has reached its state before."""
    state = state_at(nodes, index)
    row = find(seen, state)
    if value_at(seen, row) == frontier.current_pass:
        return False
    store(seen, row, state, frontier.current_pass)
    nodes[index].row, nodes[index].second_turn = row, False
    push(frontier, nodes, index, _score(layout, state))
    return True


@inner
def _try_steps(
    layout: Layout,
    frontier: Frontier,
    nodes: Nodes,
    seen: Words,
    index: int,
    steps: tuple[int, int],
) -> bool:
    """Add new states that are one step away. True if one is won: it is then the last node."""
    state, (cards, target) = state_at(nodes, index), steps
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        moves, after = take(layout, state, card, target)
        if moves == BLOCKED:
            continue
        used, after = frontier.used, lay_all(after)
        new_node(frontier, nodes, after, index, target * STEP + card)
        if frontier.current_pass == _HASTY:
            after = _hurry(layout, frontier, nodes, after)
        if not after.fixed:
            return True
        if not _queue(layout, frontier, nodes, seen, frontier.used - 1):
            frontier.used = used
    return False


@inner
def _take_turn(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, index: int) -> bool:
    """A node's first turn only digs out cards for the foundations, which is usually enough."""
    state = state_at(nodes, index)
    if not nodes[index].second_turn:
        nodes[index].second_turn = True
        push(frontier, nodes, index, frontier.best_score + _PATIENCE)
        return _try_steps(layout, frontier, nodes, seen, index, (wanted(state), TO_HOME))
    choices = options(layout, state)
    for target in range(TO_PARENT, TARGETS):
        if _try_steps(layout, frontier, nodes, seen, index, (choices[target], target)):
            return True
    return False


@entry(numba.void, LAYOUT, FRONTIER, NODES, TABLE, STATE)
def begin(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, start: State) -> None:
    """`seen` must be blank, and have twice as many rows as there are nodes."""
    clear(frontier)
    frontier.current_pass = _HASTY
    new_node(frontier, nodes, lay_all(start), NOBODY, 0)
    _hurry(layout, frontier, nodes, state_at(nodes, 0))
    _queue(layout, frontier, nodes, seen, frontier.used - 1)


@entry(WORD, LAYOUT, FRONTIER, NODES, TABLE, WORD)
def advance(layout: Layout, frontier: Frontier, nodes: Nodes, seen: Words, fuel: int) -> int:
    """Give up to `fuel` more nodes their turn, while there is room for what they reach."""
    if not nodes[frontier.used - 1].fixed:
        return WON
    for _ in range(fuel):
        if frontier.used + MOST_STEPS > len(nodes):
            break
        index = pop(frontier, nodes)
        if index != NOBODY:
            if _take_turn(layout, frontier, nodes, seen, index):
                return WON
        elif frontier.current_pass == _HASTY:
            frontier.current_pass = _THOROUGH
            _queue(layout, frontier, nodes, seen, 0)
        else:
            return LOST
    return PAUSED
