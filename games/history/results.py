"""The games that statistics count, read in one query and held as columns."""

from __future__ import annotations

from datetime import date, datetime, time
from typing import Any, NamedTuple

import numpy as np
from django.db import connection
from django.db.models import Case, Q, When
from django.utils import timezone
from numpy.typing import NDArray

from games.history.queries import OLDEST_FIRST, OVER_PAR, PLAYED_AT, Timestamp, prepare_to_read
from games.models import Deal, Player, Status

Column = NDArray[Any]
GRADES = (*Deal.Difficulty.values, "")


class Results(NamedTuple):
    """A place in each column for each game, in the order of their last play."""

    day: Column  # the ordinal of its date in the player's time zone
    won: Column
    assisted: Column
    undos: Column
    clock_ms: Column
    over_par: Column  # NaN, except for a win against a proved par
    cells: Column
    any_card: Column
    grade: Column  # a place in GRADES

    def where(self, chosen: Column) -> Results:
        places = np.flatnonzero(chosen)
        return Results(*(column[places] for column in self))


def results_of(player: Player | None, condition: Q) -> Results:
    rows = _rows(player, condition) if player else []
    times, *columns = np.array(rows, float).reshape(-1, len(Results._fields)).T
    return Results(_local_days(times), *columns)


def _rows(player: Player, condition: Q) -> list[tuple[Any, ...]]:
    prepare_to_read(player)
    games = player.games.counted().filter(condition).order_by(*OLDEST_FIRST)
    at = Timestamp(PLAYED_AT)
    won = Case(When(status=Status.WON, then=1), default=0)
    grade = Case(*(When(deal__difficulty=name, then=place) for place, name in enumerate(GRADES)))
    rows = games.values_list(
        at, won, "assisted", "undos", "clock_ms", OVER_PAR, "deal__cells", "deal__any_card", grade
    )
    # `sql_with_params` is undocumented, but skipping Django's conversion of each value saves 12% of
    # the statistics of 10,000 games.
    with connection.cursor() as cursor:
        cursor.execute(*rows.query.sql_with_params())
        return list(cursor.fetchall())


def _local_days(times: Column) -> Column:
    if not times.size:
        return times.astype(int)
    zone = timezone.get_current_timezone()
    first, last = (datetime.fromtimestamp(t, zone).toordinal() for t in (times.min(), times.max()))
    later = map(date.fromordinal, range(first + 1, last + 1))
    midnights = [datetime.combine(day, time(), zone).timestamp() for day in later]
    return first + np.searchsorted(midnights, times, side="right")
