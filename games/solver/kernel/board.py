"""A position as rows of the engine's cards: eight columns, then eight cells, each ended by END."""

import numba
import numpy as np
from numpy.typing import NDArray

from .bits import place_of
from .native import inner

Board = NDArray[np.int8]
BOARD = numba.int8[:, ::1]
FIRST_CELL, PILES = 8, 16
BOARD_SHAPE = (PILES, 53)
END = -1


@inner
def height(board: Board, pile: int) -> int:
    cards = 0
    while board[pile, cards] != END:
        cards += 1
    return cards


@inner
def run_start(board: Board, column: int, depth: int) -> int:
    """The depth of the head of the run that holds the card at `depth`."""
    while depth > 0 and board[column, depth - 1] == board[column, depth] + 4:
        depth -= 1
    return depth


@inner
def cards_between(board: Board, pile: int, start: int, stop: int) -> int:
    cards = 0
    for depth in range(start, stop):
        cards |= 1 << place_of(board[pile, depth])
    return cards
