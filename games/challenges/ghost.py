"""How many cards a game had home at each time on its clock."""

from games.engine import unpack
from games.models import Event, Game


def trail_of(game: Game) -> list[tuple[int, int]]:
    """Each change, as milliseconds and cards home. An undo takes cards back."""
    home_at = {0: 0}  # by cursor
    trail = [(0, 0)]
    log = game.events.order_by("version").values_list("do", "cursor", "board", "clock_ms")
    for do, cursor, board, clock_ms in log:
        if do in Event.STEPS:
            home_at[cursor] = unpack(board).cards_home
        if home_at[cursor] != trail[-1][1]:
            trail.append((clock_ms, home_at[cursor]))
    return trail
