"""The games that statistics count, read in one query."""

from datetime import date
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.models import Player, Status
from games.play.lookup import end_overdue_games
from games.stats.dating import PLAYED_AT
from games.stats.history import OVER_PAR


class Result(NamedTuple):
    day: date  # in the player's time zone
    won: bool
    assisted: bool
    undos: int
    clock_ms: int
    over_par: int | None  # for a win against a proved par
    cells: int
    any_card: bool
    difficulty: str


def results_of(player: Player | None, condition: Q) -> list[Result]:
    """In the order that they ended, which is the order of streaks."""
    if player is None:
        return []
    end_overdue_games(player)
    games = player.games.counted().filter(condition).order_by("ended_at", "created_at")
    rows = games.values_list(
        *(PLAYED_AT, "status", "assisted", "undos", "clock_ms", OVER_PAR),
        *("deal__cells", "deal__any_card", "deal__difficulty"),
    )
    zone, won = timezone.get_current_timezone(), Status.WON.value
    return [Result(at.astimezone(zone).date(), status == won, *rest) for at, status, *rest in rows]
