"""The bridge from the engine's positions to the kernel's states."""

from typing import Any

import numpy as np

from games.engine import Position

from .kernel.board import BOARD_SHAPE, Board
from .kernel.layout import LAYOUT_DTYPE, Layout, survey
from .kernel.state import State, read_state


def record(dtype: np.dtype[Any]) -> Any:
    """A zeroed structure. Compiled code reaches a field as `.name`, and Python as `["name"]`."""
    return np.zeros(1, dtype)[0]


class Frame:
    """A start position, by which it and all that follow from it are described."""

    def __init__(self, start: Position, cells: int | None = None) -> None:
        self._start, self._board = start, board_of(start)
        self.layout: Layout = record(LAYOUT_DTYPE)
        survey(self.layout, self._board, cells or len(start.cells), start.any_card)

    def state(self, position: Position) -> State:
        board = self._board if position is self._start else board_of(position)
        return read_state(self.layout, self._board, board)


def board_of(position: Position) -> Board:
    piles, depth = BOARD_SHAPE
    board = bytearray(b"\xff" * (piles * depth))
    for pile, column in enumerate(position.columns):
        board[pile * depth : pile * depth + len(column)] = column
    for pile, card in enumerate(position.cells, len(position.columns)):
        if card is not None:
            board[pile * depth] = card
    return np.ndarray(BOARD_SHAPE, np.int8, board)
