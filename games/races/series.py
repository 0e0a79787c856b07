"""The rounds that share one link. Each is a Race, and `series` is the id of the first."""

from datetime import datetime

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.models import Race
from games.races.constants import LOBBY_LIFE


def rounds_of(series: str) -> QuerySet[Race]:
    """In order, and without a lobby that has expired."""
    stands = Q(starts_at__isnull=False) | Q(closes_at__gt=timezone.now())
    return Race.objects.filter(stands, series=series).order_by("round", "created_at")


def current(race_id: str) -> Race | None:
    """The latest round, given the id of any. The first id works even if its round was dropped."""
    series = Race.objects.filter(id=race_id).values_list("series", flat=True).first()
    return rounds_of(series or race_id).last()


def following(race: Race) -> Race | None:
    return rounds_of(race.series).filter(round__gt=race.round).first()


def takes_players(race: Race, now: datetime) -> bool:
    """Whether this latest round is still to start, or is likely to have another after it."""
    if race.rated:
        return False
    return race.starts_at is None or (not race.is_last_round and now < race.closes_at + LOBBY_LIFE)


def between_rounds(now: datetime) -> Q:
    """Rounds that have started, and whose night has more to come."""
    return Q(rounds__gt=F("round"), starts_at__isnull=False, closes_at__gt=now - LOBBY_LIFE)
