"""Choosing one of a position's shortest wins, by a rule that does not depend on the search.

At each turn it makes the first move that keeps to par: to a parent, else to an empty column, else
to the cells, and among those by the card's place in bits.py. A cell's card is not laid until
another move needs that card or its cell.

Stored solutions, and the puzzles that are cut from seeded shuffles, follow this rule.
"""

from .bits import KINGS
from .bound import MEMO
from .layout import LAYOUT, Layout
from .native import WORD, Words, count, entry, inner, lowest
from .par import OUT_OF_FUEL, PROBE, Probe, at_least, win_within
from .state import STATE, State, riders_of
from .steps import BLOCKED, STEP, TARGETS, Options, empty_columns, take
from .table import TABLE


@inner
def _short_of_cells(layout: Layout, state: State, leaders: int) -> bool:
    """Whether any of these cards leads a run that is longer than the free cells."""
    cards, free = leaders, layout.cells - count(state.cells)
    while cards and free:
        cards, free = cards << 1 & riders_of(state), free - 1
    return cards != 0


@inner
def _awaited(state: State) -> int:
    """The cells' cards that a head or base needs laid, before it can go on its parent."""
    awaited, parents = 0, (state.heads | state.bases) >> 1 & state.cells
    while parents:
        awaited |= parents
        parents = parents >> 1 & state.cells
    return awaited


@inner
def _candidates(layout: Layout, state: State) -> Options:
    """The steps that are single moves, or that park one run."""
    riders, leaders, empty = riders_of(state), state.heads | state.bases, empty_columns(state)
    # A king gives up its column only when another king has no other.
    bases_stay = not layout.any_card and (empty or not KINGS & (state.heads | state.cells))
    to_cells = state.heads if bases_stay else leaders
    to_empty = layout.starters & (state.heads | riders | state.cells) if empty else 0
    to_lay = state.cells if _short_of_cells(layout, state, to_cells) else _awaited(state)
    return 0, (leaders | to_lay) & (leaders | riders) << 1, to_empty, to_cells


@entry(WORD, LAYOUT, MEMO, TABLE, PROBE, STATE, WORD, WORD)
def first_win(
    layout: Layout, memo: Words, table: Words, probe: Probe, state: State, par: int, depth: int
) -> int:
    """Like `win_within`, for a state whose par is known."""
    if not state.fixed:
        probe.length = depth
        return 0
    choices = _candidates(layout, state)
    for target in range(TARGETS):
        cards = choices[target]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            moves, after = take(layout, state, card, target)
            left = par - moves
            if moves == BLOCKED or at_least(layout, memo, table, after, left) > left:
                continue
            rest = win_within(layout, memo, table, probe, after, left, depth + 1)
            if rest == left:
                rest = first_win(layout, memo, table, probe, after, left, depth + 1)
            if rest == OUT_OF_FUEL:
                return OUT_OF_FUEL
            if rest == left:
                probe.steps[depth] = target * STEP + card
                return par
    return par + 1
