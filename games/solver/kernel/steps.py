"""The steps that searches take. Each parks whatever is in a card's way, and then moves that card.

A step takes a card home, or with its riders to its parent or an empty column, or it empties a
column into the cells. No card is parked for any other reason, which spares a search all the ways
of filling the cells to no purpose. Yet some shortest win consists of such steps:

- Call a move idle if it parks a card, sends nothing home and empties no column. Take the first
  move of a shortest win that is not idle. Any parking before it that uncovers neither its card nor
  its target can come after it instead, since that only leaves the move more free cells.
- That move takes no card that was just parked, unless the card lay above its own parent. Any
  other could have gone straight from its column, which saves a move.
- Parking only part of a run uncovers no new card. Nor does it help the rest of the run to move,
  because each card taken off the run also uses up a free cell.
- When only kings fill columns, emptying one is idle too, unless a king needs it and has no other.
"""

from .bits import chains
from .layout import Layout
from .native import count, inner, lowest
from .state import State, all_riders, riders_of, settle, wanted, without_head

TARGETS = 4
TO_HOME, TO_PARENT, TO_EMPTY, TO_CELLS = range(TARGETS)
# A step is written as target * STEP + card.
STEP = 64
# The moves of a step that cannot be taken.
BLOCKED = 0

# The cards that are worth trying for each target, in the order above.
Options = tuple[int, int, int, int]


@inner
def empty_columns(state: State) -> int:
    return 8 - count(state.heads | state.bases)


@inner
def _within_reach(layout: Layout, state: State) -> tuple[int, int]:
    """The cards that the free cells could uncover, and the bottom cards among them.

    Digging stops at a card that would go home, because that is a step of its own.
    """
    riders, reach = riders_of(state), state.in_play & ~state.fixed | state.heads
    heads, floors = state.heads, state.bases
    while heads:
        head = lowest(heads)
        heads &= heads - 1
        room = layout.cells - count(state.cells) - 1 - count(chains(1 << head, riders))
        while room >= 0:
            if not layout.head_beneath[head]:
                floors |= 1 << head
                break
            head = lowest(layout.head_beneath[head])
            if layout.run[head] & wanted(state):
                break
            reach |= layout.run[head]
            room -= count(layout.run[head])
    return reach, floors


@inner
def options(layout: Layout, state: State) -> Options:
    """Every step that can be taken is among these. So are a few that `take` finds blocked."""
    reach, floors = _within_reach(layout, state)
    to_parent = reach & ~all_riders(layout, state) & (reach & ~state.cells) << 1
    starters = reach & layout.starters & ~(state.bases | state.fixed & layout.bottoms)
    empty = empty_columns(state)
    to_cells = floors if layout.any_card or (starters and not empty) else 0
    return wanted(state), to_parent, starters if empty else 0, to_cells


@inner
def _uncover(layout: Layout, state: State, riders: int, card: int) -> State:
    """Park all that lies above the card's run, however many cells that takes."""
    above = layout.above[card] & state.fixed
    run = layout.run[card] if above else 0
    head = run & -run
    base = head & layout.bottoms
    return State(
        state.fixed & ~(above | run) | head ^ base,
        state.heads & ~above | head ^ base,
        state.bases | base,
        state.cells | above | chains(above, riders),
        state.in_play,
    )


@inner
def carry(layout: Layout, state: State, riders: int, card: int, target: int) -> tuple[int, State]:
    """Like `take`, for a card and a target with nothing in their way. No card goes home yet."""
    leader, free = 1 << card, layout.cells - count(state.cells)
    run = leader | chains(leader, riders)
    bases, cells = state.bases & ~leader, state.cells & ~leader
    if target == TO_CELLS:
        moves, longest, cells = count(run), free, cells | run
    else:
        spare_columns = empty_columns(state) - (target == TO_EMPTY)
        moves, longest = 1, (free + 1) << spare_columns * layout.any_card
        bases |= leader if target == TO_EMPTY else 0
    if count(run) > longest:
        return BLOCKED, state
    after = State(state.fixed, state.heads, bases, cells, state.in_play)
    return moves, without_head(layout, after, card) if leader & state.heads else after


@inner
def take(layout: Layout, state: State, card: int, target: int) -> tuple[int, State]:
    """How many moves the step takes, or BLOCKED, and the state that it leads to."""
    riders, dug, must_stay = all_riders(layout, state), state, wanted(state)
    if target == TO_PARENT:
        dug = _uncover(layout, dug, riders, card - 1)
        must_stay |= 1 << card - 1
    dug = _uncover(layout, dug, riders, card)
    if count(dug.cells) > layout.cells or dug.cells & must_stay:
        return BLOCKED, state
    parked = count(dug.cells ^ state.cells)
    if target == TO_HOME:
        return parked, settle(layout, dug)
    moves, after = carry(layout, dug, riders & ~dug.cells, card, target)
    return (BLOCKED, state) if moves == BLOCKED else (parked + moves, settle(layout, after))
