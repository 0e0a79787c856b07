"""The purpose of each better move in a review.

It needs only the findings, so a review that was stored without reasons can be given them.
"""

import time
from collections.abc import Sequence
from itertools import accumulate

from games import solver
from games.analysis import reasons
from games.engine import Move, Position
from games.play.state import Json

SECONDS = 3
LAST_REASON = "continuation_reason"  # findings that have this key have all their reasons


def with_reasons(start: Position, line: Sequence[Move], found: Json) -> Json:
    positions = list(accumulate(line, Position.play, initial=start))
    deadline = time.monotonic() + SECONDS
    # From the end, where the losing move is and searches are short.
    last = reason_for(positions[-1], found["continuation"], deadline)
    mistakes = [
        mistake
        | {"reason": reason_for(positions[mistake["place"] - 1], mistake["better"], deadline)}
        for mistake in reversed(found["mistakes"])
    ]
    return found | {"mistakes": mistakes[::-1], LAST_REASON: last}


def reason_for(position: Position, better: list[str], deadline: float) -> reasons.Reason | None:
    """Explains the last of the better moves: any before it only send cards home."""
    seconds = deadline - time.monotonic()
    if not better or seconds <= 0:
        return None
    *homes, move = map(Move.parse, better)
    position = position.play_line(homes)
    win = solver.shortest(position.play(move), solver.Budget(seconds / 2))
    return reasons.of(position, (move, *win.line))
