"""The game reader, under the name that the docs give it. The code is in `games.reading`."""

from games.reading import read_game

__all__ = ["read_game"]
