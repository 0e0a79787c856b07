"""Lists of the races that are waiting or running, and of the nights that have just been held."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.core.names import PublicName, public_names
from games.models import Player, Race, RaceSeat
from games.races import seats, series
from games.races.constants import LOBBY_LIFE
from games.races.seats import Role, Seat
from games.races.snapshot import Stage, stage_of

_MOST_LISTED = 20
_DESERTED_AFTER = timedelta(minutes=5)
_NIGHTS_LISTED, _NIGHTS_LISTED_FOR = 3, timedelta(days=7)


class Listed(NamedTuple):
    race: Race
    status: Stage
    host: PublicName
    racers: int
    players: set[int]


def public_races() -> list[Listed]:
    return _listed(Q(public=True) & _attended())


def races_of(player: Player | None) -> list[Listed]:
    return _listed(_with_seat(player=player)) if player else []


def nights_held_by(player: Player | None) -> list[Race]:
    """The last round played of each. A host who did not race has no game that leads back there."""
    if player is None:
        return []
    lately = timezone.now() - _NIGHTS_LISTED_FOR
    opened = player.race_seats.filter(is_founder=True, race__starts_at__gt=lately)
    rounds = opened.filter(race__rounds__gt=1).select_related("race").order_by("race__starts_at")
    latest = {seat.race.series: seat.race for seat in rounds}
    return list(reversed(latest.values()))[:_NIGHTS_LISTED]


def races_of_club(members: Sequence[int]) -> list[Listed]:
    """A private race is listed only if a member opened it: nobody else agreed to that."""
    opened = _with_seat(player__in=members, is_founder=True)
    return _listed((opened | Q(public=True) & _with_seat(player__in=members)) & _attended())


def _with_seat(**conditions: object) -> Q:
    found = RaceSeat.objects.filter(race=OuterRef("pk"), **conditions).exclude(role=Role.REMOVED)
    return Q(Exists(found))


def _attended() -> Q:
    lately = timezone.now() + LOBBY_LIFE - _DESERTED_AFTER
    return Q(starts_at__isnull=False) | Q(closes_at__gt=lately)


def _listed(which: Q) -> list[Listed]:
    """Lobbies first, and then the newest."""
    now = timezone.now()
    awaits_someone = _with_seat(game=None, role=Role.RACING)
    unfinished = Q(deal=None) | _with_seat(game__final=False) | awaits_someone
    # Ordered as it is filtered, so that only the few open races are ever read.
    recent = Race.objects.filter(which, rematch=None, closes_at__gt=now - LOBBY_LIFE)
    goes_on = unfinished & Q(closes_at__gt=now) | series.between_rounds(now)
    races = list(recent.filter(goes_on).order_by("-closes_at")[:_MOST_LISTED])
    if not races:
        return []
    found = seats.by_race(seats.read(race__in=races))
    hosts = {race.id: host.player for race in races if (host := seats.host(race, found[race.id]))}
    names = public_names(hosts.values())
    listed = [
        _describe(race, found[race.id], name, now)
        for race in races
        if (name := names.get(hosts.get(race.id, 0)))
    ]
    listed.sort(key=lambda each: (each.status == "waiting", each.race.created_at), reverse=True)
    return [each for each in listed if each.status != "over" or _has_rounds_left(each.race)]


def _has_rounds_left(race: Race) -> bool:
    return race.rounds is not None and not race.is_last_round


def _describe(race: Race, its_seats: list[Seat], host: PublicName, now: datetime) -> Listed:
    players = {seat.player for seat in its_seats if seat.role != Role.REMOVED}
    racers = len(seats.racers(its_seats) + seats.computers(its_seats))
    return Listed(race, stage_of(race, its_seats, now), host, racers, players)
