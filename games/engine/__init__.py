"""The rules of Eight Off, as immutable values. Uses the standard library only.

>>> deal(1).play(Move.parse("12"))
Traceback (most recent call last):
games.engine.errors.IllegalMove: Only 7♠ goes on 8♠.
"""

from .board_writer import format_board, format_game
from .cards import DECK, RANKS, SUITS, Card
from .dead_ends import is_dead_end
from .deals import MAX_DEAL, deal, lay_out, read_deal_number
from .errors import (
    EngineError,
    IllegalMove,
    InvalidDeal,
    MalformedBoard,
    MalformedCard,
    MalformedGame,
    MalformedMove,
)
from .moves import CELLS, COLUMNS, HOME, Move, format_line, parse_line
from .packing import pack, unpack
from .position import Position
from .rules import MAX_CELLS, MIN_CELLS, STANDARD, Rules

__all__ = [
    "CELLS",
    "COLUMNS",
    "DECK",
    "HOME",
    "MAX_CELLS",
    "MAX_DEAL",
    "MIN_CELLS",
    "RANKS",
    "STANDARD",
    "SUITS",
    "Card",
    "EngineError",
    "IllegalMove",
    "InvalidDeal",
    "MalformedBoard",
    "MalformedCard",
    "MalformedGame",
    "MalformedMove",
    "Move",
    "Position",
    "Rules",
    "deal",
    "format_board",
    "format_game",
    "format_line",
    "is_dead_end",
    "lay_out",
    "pack",
    "parse_line",
    "read_deal_number",
    "unpack",
]
