"""The bridge from the engine's positions to the kernel's states."""

from typing import Any

import numpy as np

from games.engine import Position

from .kernel.layout import BOARD_SHAPE, LAYOUT_DTYPE, Board, Layout, survey
from .kernel.state import State, read_state


def record(dtype: np.dtype[Any]) -> Any:
    """A zeroed structure that compiled code can change."""
    return np.zeros(1, dtype).view(np.recarray)[0]


class Frame:
    """A start position, by which it and all that follow from it are described."""

    def __init__(self, start: Position, cells: int | None = None) -> None:
        self._board = _board(start)
        self.layout: Layout = record(LAYOUT_DTYPE)
        survey(self.layout, self._board, cells or len(start.cells), start.any_card)

    def state(self, position: Position) -> State:
        return read_state(self.layout, self._board, _board(position))


def _board(position: Position) -> Board:
    rows = [*position.columns, [card for card in position.cells if card is not None]]
    data = bytearray().join([bytes(row).ljust(BOARD_SHAPE[1], b"\xff") for row in rows])
    return np.frombuffer(data, np.int8).reshape(BOARD_SHAPE)
