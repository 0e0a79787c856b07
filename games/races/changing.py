"""What every change to a race starts from: its lock, its seats, and who may do what."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import live
from games.core.players import lock_player
from games.core.refusal import Refusal
from games.models import Player, Race
from games.races import constants, engagements, seats
from games.races.seats import Seat


@contextmanager
def changing(race_id: str, player: Player) -> Iterator[tuple[Race, list[Seat]]]:
    with transaction.atomic():
        lock_player(player)
        race, now = engagements.lock_races([player], race_id).get(race_id), timezone.now()
        if race is None or race.has_expired(now):
            raise constants.no_such_race()
        race.seats.filter(player=player).update(seen_at=now)
        if race.starts_at is None:
            race.closes_at = now + constants.LOBBY_LIFE
            race.save(update_fields=["closes_at"])
        yield race, seats.read(race=race_id)
        live.changed(constants.topic_of(race_id), constants.LIST_TOPIC)


def seat_of(player: Player, found: list[Seat]) -> Seat | None:
    return next((seat for seat in found if seat.player == player.pk), None)


def check_waiting(race: Race) -> None:
    if race.starts_at:
        raise Refusal("declined", _("This race has already started."))


def check_host(player: Player, race: Race, found: list[Seat]) -> Seat:
    host = seats.host(race, found)
    if host is None or host.player != player.pk:
        raise Refusal("forbidden", _("Only the host of this race can do that."))
    return host
