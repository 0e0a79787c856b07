"""A position in which to find a best move. static/js/analysis/exercise/ sets and judges it."""

from typing import NamedTuple

from games.engine import Move, Position


class Exercise(NamedTuple):
    position: Position
    par: int  # proved
    better: tuple[Move, ...]  # how a shortest win begins: any cards to send home, then one move
