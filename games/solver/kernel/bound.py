"""A lower bound on the moves to win: the cost of the same game if lifted runs simply vanished.

In that easier game, one move lifts a head's run off the table, and its cards go home when their
turn comes. A real win must move at least as many heads. The easier game is quick to solve:

- A head that lies above a lower card of its own suit is doomed to move, so it is simply counted.
- Any other need not be lifted until it covers the next card for a foundation. So there are at most
  four choices at a time, one a suit, and their costs are remembered.

To that cost are added some moves that lift no head, and that a real win cannot do without.
"""

from .bits import DECK, FAR, WIDTH, lowest_ranks, scatter
from .layout import LAYOUT, Layout
from .native import WORD, Words, count, entry, inner, lowest
from .state import State, all_riders

MEMO = WORD[::1]


@inner
def _dig_out(layout: Layout, fixed: int, card: int) -> int:
    """What is still fixed once the card has been uncovered and sent home."""
    run = layout.run[card]
    head = run & -run
    left: int = fixed & ~(layout.above[card] | run)
    return left if head == 1 << card else left | head


@entry(WORD, LAYOUT, MEMO, WORD)
def fewest_lifts(layout: Layout, memo: Words, fixed: int) -> int:
    """Some suit's lowest card goes home next, so try digging out each. `memo` may forget."""
    if not fixed:
        return 0
    row = scatter(fixed) & len(memo) - 1
    if memo[row] & DECK == fixed:
        return int(memo[row] >> WIDTH)
    wanted = candidates = lowest_ranks(fixed)
    while candidates:
        if not fixed & layout.above[lowest(candidates)]:
            wanted = candidates & -candidates
            break
        candidates &= candidates - 1
    fewest = FAR
    while wanted:
        card = lowest(wanted)
        wanted &= wanted - 1
        lifts = count(fixed & layout.above[card] & layout.heads)
        if lifts < fewest:
            fewest = min(fewest, lifts + fewest_lifts(layout, memo, _dig_out(layout, fixed, card)))
    memo[row] = fixed | fewest << WIDTH
    return fewest


@inner
def lifts_needed(layout: Layout, memo: Words, fixed: int) -> int:
    """Doomed runs are lifted whatever happens, so leaving them out makes far fewer cases."""
    return count(fixed & layout.doomed) + fewest_lifts(layout, memo, fixed & layout.core)


@inner
def detours_needed(layout: Layout, state: State) -> int:
    """One for each doomed head that has a rider, and a parent in a cell or buried beneath it.

    The head must leave before its rider can go home. So either the rider is parked or the parent
    is laid, unless the rules let the run go to an empty column.
    """
    ridden = state.fixed & layout.doomed & all_riders(layout, state) >> 1
    return 0 if layout.any_card else count(ridden & (state.cells << 1 | layout.over_parent))
