"""A race as it stands at one moment, read once for any number of viewers."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Literal

from django.db import transaction
from django.utils import timezone

from games.core import live
from games.core.names import PublicName
from games.core.side_writes import on_the_side
from games.models import Game, Race, RaceSeat
from games.play.store import settle_all
from games.races import naming, scoring, seats, series
from games.races.constants import ATTENDANCE_EVERY, LOBBY_LIFE, topic_of
from games.races.seats import Role, Seat, Standing

Stage = Literal["waiting", "starting", "running", "over"]

_REUSE_SECONDS = 5


@dataclass
class Snapshot:
    race: Race
    now: datetime
    seats: list[Seat]
    earlier: list[Seat]  # of the rounds before it
    names: dict[int, PublicName]
    rematch: str | None = None

    @cached_property
    def status(self) -> Stage:
        return stage_of(self.race, self.seats, self.now)

    @cached_property
    def standings(self) -> list[Standing]:
        return seats.standings(self.seats, with_awaited=self.status != "over")

    @cached_property
    def host(self) -> Seat | None:
        return seats.host(self.race, self.seats)

    @cached_property
    def totals(self) -> list[scoring.Total]:
        """Over the rounds that have finished, up to this one."""
        return scoring.totals(self.earlier + self.seats if self.status == "over" else self.earlier)

    @property
    def keeps_score(self) -> bool:
        """A single race has no need of a second table."""
        return self.race.round > 1 or (self.race.rounds or 1) > 1

    @property
    def has_champion(self) -> bool:
        return self.status == "over" and self.race.is_last_round

    @property
    def is_searching(self) -> bool:
        """Its one player has pressed "Race now", and has no opponent yet."""
        return self.race.rated and self.status == "waiting"

    @property
    def lacks_scripts(self) -> bool:
        return any(seat.lacks_script for seat in self.seats)

    def seat_of(self, player: int | None) -> Seat | None:
        return self._seats_by_player.get(player)

    def is_playing(self, player: int | None) -> bool:
        seat = self.seat_of(player)
        return seat is not None and (seat.is_playing or self._may_fetch_cards(seat))

    def game_of(self, seat: Seat) -> str | None:
        return seat.promised_game if self._may_fetch_cards(seat) else seat.game

    def _may_fetch_cards(self, seat: Seat) -> bool:
        return seat.is_awaited and self.status == "running"

    @cached_property
    def _seats_by_player(self) -> dict[int | None, Seat]:
        """Someone who has two, after a login, is given one that is still in play."""
        ordered = sorted(self.seats, key=lambda seat: (seat.is_playing, bool(seat.game)))
        return {seat.player: seat for seat in ordered}


def stage_of(race: Race, its_seats: list[Seat], now: datetime) -> Stage:
    if race.starts_at is None:
        return "waiting"
    if now < race.starts_at:
        return "starting" if seats.racers(its_seats) else "over"
    goes_on = seats.people_go_on(race, its_seats, now) or any(s.lacks_script for s in its_seats)
    return "running" if goes_on and now < race.closes_at else "over"


def read(race_id: str, viewers: Collection[int] = (), *, often: bool = False) -> Snapshot | None:
    """Brings the race up to date first. `viewers` are players who have it open.

    A socket reads it `often`, after every move, and so reuses the earlier rounds for a few seconds.
    """
    now = timezone.now()
    race = Race.objects.filter(id=race_id).first()
    if race is None or race.has_expired(now):
        return None
    found = seats.read(race=race_id)
    with on_the_side():
        if _end_overdue_games(race, found, now) or _take_attendance(race, found, viewers, now):
            found = seats.read(race=race_id)
    earlier = []
    if race.round > 1 and often and any(seat.is_playing for seat in found):
        earlier = _earlier_lately(race.series, race.round, now.timestamp() // _REUSE_SECONDS)
    elif race.round > 1:
        earlier = _earlier(race.series, race.round)
    snapshot = Snapshot(race, now, found, earlier, naming.names_of(earlier + found))
    if snapshot.status == "over" and (following := series.following(race)):
        snapshot.rematch = following.id
    return snapshot


def _earlier(series_id: str, round_number: int) -> list[Seat]:
    return seats.read(race__series=series_id, race__round__lt=round_number)


@lru_cache(maxsize=32)
def _earlier_lately(series_id: str, round_number: int, _period: float) -> list[Seat]:
    return _earlier(series_id, round_number)


def _end_overdue_games(race: Race, found: list[Seat], now: datetime) -> bool:
    overdue = [seat.game for seat in found if seat.is_playing] if now >= race.closes_at else []
    if overdue:
        settle_all(Game.objects.filter(id__in=overdue))
    return bool(overdue)


def _take_attendance(
    race: Race, found: list[Seat], viewers: Collection[int], now: datetime
) -> bool:
    here = [seat for seat in found if seat.player in viewers and seat.role != Role.REMOVED]
    is_long_over = now >= race.closes_at + LOBBY_LIFE
    if is_long_over or all(now - seat.seen_at < ATTENDANCE_EVERY for seat in here):
        return False
    with transaction.atomic():
        # The race's lock comes before its seats', as in every change to it.
        if Race.objects.select_for_update().filter(id=race.id).values("id"):
            Race.objects.filter(id=race.id, starts_at=None).update(closes_at=now + LOBBY_LIFE)
            RaceSeat.objects.filter(id__in=[seat.id for seat in here]).update(seen_at=now)
        live.changed(topic_of(race.id))
    return True
