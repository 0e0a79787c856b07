"""The game reader, under the name that the docs give it. The code is in `games.reading`."""

from games.reading import MAX_MOVES, read_game, read_moves

__all__ = ["MAX_MOVES", "read_game", "read_moves"]
