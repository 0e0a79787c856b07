"""Short games to play through the API."""

from typing import NamedTuple


class Script(NamedTuple):
    deal: int
    par: int
    ends: str
    moves: str

    @property
    def keys(self):
        """The wins lean on autoplay. The losses come from games played without it."""
        return {"deal": self.deal, "autoplay": self.ends == "won"}


AT_PAR = Script(6, 20, "won", "3h 85 35 1d 8e 86 2f 8g 78 1e 31 3k 45 76 26 21 5g 52 5k 68 7f")
TWO_OVER = Script(
    6, 20, "won", "3h 85 5d d5 35 1d 8e 86 2f 8g 78 1e 31 3k 45 76 26 21 5g 52 5k 68 7f"
)
ANOTHER_WIN = Script(
    14, 20, "won", "8h 6e 5b 5f 1g 12 1k 13 1a 61 4c 45 36 3a 3d 8c 81 21 23 7d 57"
)
STUCK = Script(14, 20, "lost", "8f 3k 2g 1e fh 12 1f")
STUCK_TOO = Script(16, 22, "lost", "6k ah 5f 6e 5a 8g")


def play(visitor, script):
    visitor.deal(**script.keys)
    return visitor.play(script.moves)
