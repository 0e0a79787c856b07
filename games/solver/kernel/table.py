"""A hash table from states to numbers from 1 to FAR. Each row is two words, and 0 is unused."""

import numba

from .bits import DECK, WIDTH, scatter
from .native import WORD, Words, entry, inner
from .state import State

TABLE = WORD[:, ::1]


@inner
def _row_for(table: Words, first: int, second: int) -> int:
    last = len(table) - 1
    row = scatter(first + second * 0x1E3779B97F4A7C15) & last
    while table[row, 0] and (table[row, 0] & DECK != first or table[row, 1] != second):
        row = (row + 1) & last
    return row


@inner
def find(table: Words, state: State) -> int:
    """The state's row, or the unused row where it belongs. The table must not be full."""
    return _row_for(table, state.fixed | state.bases, state.cells | state.bases)


@inner
def value_at(table: Words, row: int) -> int:
    return int(table[row, 0] >> WIDTH)


@inner
def store(table: Words, row: int, state: State, value: int) -> None:
    table[row, 0] = state.fixed | state.bases | value << WIDTH
    table[row, 1] = state.cells | state.bases


@inner
def erase(table: Words, row: int) -> None:
    """Only for blanking a whole table, since a gap hides the rows that follow it."""
    table[row, 0] = 0


@entry(numba.void, TABLE, TABLE)
def rehash(rows: Words, table: Words) -> None:
    for old in range(len(rows)):
        if rows[old, 0]:
            new = _row_for(table, rows[old, 0] & DECK, rows[old, 1])
            table[new, 0], table[new, 1] = rows[old, 0], rows[old, 1]
