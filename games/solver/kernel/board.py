"""A position as rows of the engine's cards: eight columns, then eight cells, each ended by END."""

import numba
import numpy as np
from numpy.typing import NDArray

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
