"""Reading boards and games as programs save them and people type them.

Every word is understood or reported. Only a title above the board, and a comment, are passed over.

>>> read_game("Deal 1\\n6e oops")
Traceback (most recent call last):
games.engine.errors.MalformedGame: Move 2, “oops” on line 2, is illegal. Moves look like 4f, b7, \
2h or 51v3. Start a note with #.
"""

from .board import read_board
from .game import MAX_MOVES, Moves, Record, read_game, read_moves
from .text import MAX_BOARD_BYTES, as_text

__all__ = [
    "MAX_BOARD_BYTES",
    "MAX_MOVES",
    "Moves",
    "Record",
    "as_text",
    "read_board",
    "read_game",
    "read_moves",
]
