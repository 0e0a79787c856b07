"""Turning a search's steps into the engine's moves."""

from collections.abc import Sequence

import numpy as np

from games.engine import CELLS, COLUMNS, HOME, Move, Position

from .frame import board_of
from .kernel.line import LENGTHS, MOST_MOVES_A_STEP, SCRATCH, write_line

_PILES = COLUMNS + CELLS + HOME
_MOVES = [Move(a, b, length) for a in _PILES for b in _PILES for length in range(LENGTHS)]


def spell(position: Position, steps: Sequence[int], *, laying: bool = False) -> tuple[Move, ...]:
    """With `laying`, every cell's card that can go on its parent does so before each step."""
    line = np.empty(1 + 52 + MOST_MOVES_A_STEP * len(steps), np.int64)
    scratch = np.empty(SCRATCH, np.int64)
    length = write_line(board_of(position), np.array(steps, np.int64), laying, scratch, line)
    return tuple([_MOVES[move] for move in line[1 : 1 + length].tolist()])


def count_moves(position: Position, line: Sequence[Move]) -> int:
    """A win sends each remaining card home once, and those moves do not count."""
    return len(line) - 52 + sum(position.foundations)
