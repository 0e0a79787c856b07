"""The board reader, under the name that the docs give it. The code is in `games.reading`."""

from games.reading import MAX_BOARD_BYTES, read_board

__all__ = ["MAX_BOARD_BYTES", "read_board"]
