"""Who leads a week or a month, and who won the ones before. Call `totals.catch_up` first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from games.core.names import PublicName, public_names
from games.core.results import shared_ranks
from games.core.unranked import unranked_players
from games.daily.periods import Period
from games.models import PeriodTotal

_PAST_PERIODS = 8
_WINNERS_NAMED = 3


class Place(NamedTuple):
    rank: int
    player: int
    points: int
    days: int


class Winners(NamedTuple):
    period: Period
    points: int
    names: list[PublicName]
    has_more: bool  # more tied than are named


@dataclass
class Standings:
    """Counts take away the few unranked players, which is far quicker than testing each total."""

    period: Period
    members: Sequence[int] | None = None  # a club's players, or None for everyone

    def count(self) -> int:
        return self._totals().count() - len(self._unranked)

    def places(self, start: int, stop: int) -> list[Place]:
        """Those in these places, counted from 0. Equal points share a rank."""
        in_order = self._listed().order_by("-points", "player")
        found = list(in_order.values_list("player", "points", "days")[start:stop])
        first = self._rank(found[0][1]) if start and found else 1
        ranks = shared_ranks((row[1] for row in found), start=start, first=first)
        return [Place(rank, *row) for rank, row in zip(ranks, found, strict=True)]

    def place_of(self, player: int) -> Place | None:
        total = self._listed().filter(player=player).values_list("points", "days").first()
        return Place(self._rank(total[0]), player, *total) if total else None

    def _rank(self, points: int) -> int:
        ahead = self._totals().filter(points__gt=points).count()
        return ahead - sum(other > points for other in self._unranked) + 1

    @cached_property
    def _unranked(self) -> list[int]:
        totals = self._totals().filter(player__in=unranked_players())
        # Asking for `days` too keeps the search off the ranking's index, which it would scan.
        return [points for points, _days in totals.values_list("points", "days")]

    def _listed(self) -> QuerySet[PeriodTotal]:
        return self._totals().exclude(player__in=unranked_players())

    def _totals(self) -> QuerySet[PeriodTotal]:
        totals = PeriodTotal.objects.filter(period=self.period.key)
        if self.members is not None:
            # The subquery makes it look up each member, and not scan the whole ranking.
            return PeriodTotal.objects.filter(pk__in=totals.filter(player__in=self.members))
        return totals


def past_winners(before: Period) -> list[Winners]:
    """Of the last few periods before this one that are over, the latest first."""
    leaders = {period: _leaders(period) for period in _past(before)}
    names = public_names(place.player for places in leaders.values() for place in places)
    return [
        Winners(
            period,
            places[0].points,
            [names[place.player] for place in places[:_WINNERS_NAMED] if place.player in names],
            len(places) > _WINNERS_NAMED,
        )
        for period, places in leaders.items()
        if places
    ]


def _leaders(period: Period) -> list[Place]:
    return [place for place in Standings(period).places(0, _WINNERS_NAMED + 1) if place.rank == 1]


def _past(period: Period) -> list[Period]:
    found: list[Period] = []
    while len(found) < _PAST_PERIODS:
        period = period.previous
        if period.is_over:
            found.append(period)
    return found
