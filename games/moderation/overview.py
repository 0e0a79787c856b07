"""How the site is doing."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.core.filters import start_of
from games.core.rounding import round_half_up
from games.models import Game, Status
from games.models.game import counted

DAYS = 28
RECENTLY = timedelta(minutes=1)


class Day(NamedTuple):
    """The games dealt on one date that have had a move."""

    date: date
    games: int
    players: int
    won: int
    lost: int

    @property
    def win_rate(self) -> int | None:
        return win_rate([self])


def recent_days() -> list[Day]:
    today = timezone.localdate()
    return [_day(today - timedelta(days=ago)) for ago in reversed(range(DAYS))]


def win_rate(days: list[Day]) -> int | None:
    won, lost = sum(day.won for day in days), sum(day.lost for day in days)
    return int(round_half_up(100 * won / (won + lost))) if won + lost else None


def being_played() -> QuerySet[Game]:
    return Game.objects.open().filter(on_screen=True, touched_at__gte=timezone.now() - RECENTLY)


def _day(day: date) -> Day:
    """A range for each day is read from the index alone, where grouping by date is not."""
    dealt = Q(created_at__gte=start_of(day), created_at__lt=start_of(day + timedelta(days=1)))
    totals = Game.objects.filter(dealt, started=True).aggregate(
        games=Count("*"),
        players=Count("player", distinct=True),
        won=Count("status", filter=counted() & Q(status=Status.WON)),
        lost=Count("status", filter=counted() & Q(status=Status.LOST)),
    )
    return Day(day, **totals)
