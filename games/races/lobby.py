"""Opening a race, and who has a seat in it. Each change is safe to repeat."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.players import lock_player
from games.core.refusal import Refusal
from games.models import Player, Race, RaceSeat
from games.races import constants, engagements, series
from games.races.changing import changing, check_host, check_waiting, seat_of
from games.races.computers import seating
from games.races.seats import Role, Seat


@transaction.atomic
def open_race(player: Player, computers: Sequence[int] = (), /, **settings: Any) -> Race:
    """A second tap finds the player alone in just such a lobby, and leads to that."""
    lock_player(player)
    for own in engagements.lock_races([player]).values():
        is_alike = all(getattr(own, name) == value for name, value in settings.items())
        is_new = own.starts_at is None and own.series == own.id and not own.rated
        others = own.seats.exclude(player=player).exclude(role=Role.COMPUTER)
        if is_alike and is_new and not others.exists():
            race = own
            break
    else:
        race = create(**settings)
    join(race.id, player, founder=True)
    seating.choose(race.id, player, computers)
    return race


def create(**values: Any) -> Race:
    race = Race(closes_at=timezone.now() + constants.LOBBY_LIFE, **values)
    race.series = race.series or race.id
    race.save(force_insert=True)
    return race


def join(race_id: str, player: Player, *, founder: bool = False, may_wait: bool = False) -> None:
    """After the start, one who `may_wait` is promised a seat in the next round."""
    with changing(race_id, player) as (race, found):
        own = seat_of(player, found)
        if own and own.role == Role.REMOVED:
            raise Refusal("forbidden", _("The host has removed you from this race."))
        if own and (own.role == Role.RACING or (race.starts_at and may_wait)):
            return
        if race.rated:
            raise Refusal("declined", _("Nobody can join a rated race. Press “Race now” for one."))
        if not may_wait:
            check_waiting(race)
        if not series.takes_players(race, timezone.now()):
            raise Refusal("declined", _("This race has no more rounds."))
        _check_room(found)
        engagements.make_way(player, race_id)
        role = Role.WAITING if race.starts_at else Role.RACING
        if own:
            _set_role(own, role)
        else:
            RaceSeat.objects.create(race=race, player=player, role=role, is_founder=founder)


def leave(race_id: str, player: Player) -> None:
    """The last to leave closes the lobby."""
    with changing(race_id, player) as (race, found):
        own = seat_of(player, found)
        if own is None or own.role == Role.REMOVED:
            return
        seat = RaceSeat.objects.filter(id=own.id)
        if own.role == Role.WAITING:
            seat.delete()
        else:
            check_waiting(race)
            engagements.give_up(seat)


def sit_out(race_id: str, player: Player) -> None:
    """Go on hosting, but get no cards."""
    with changing(race_id, player) as (race, found):
        host = check_host(player, race, found)
        check_waiting(race)
        _set_role(host, Role.HOSTING)


def remove(race_id: str, player: Player, seat_id: int) -> None:
    with changing(race_id, player) as (race, found):
        if check_host(player, race, found).id == seat_id:
            raise Refusal("declined", _("To take yourself out of a race, leave it."))
        check_waiting(race)
        seat = _numbered(seat_id, found)
        if seat.is_founder:
            raise Refusal("declined", _("The host is only away, and cannot be removed."))
        if seat.computer:
            RaceSeat.objects.filter(id=seat.id).delete()
        else:
            _set_role(seat, Role.REMOVED)


def readmit(race_id: str, player: Player, seat_id: int) -> None:
    """Undo a removal. Someone who has gone to another race stays there, and may join again."""
    with changing(race_id, player) as (race, found):
        check_host(player, race, found)
        check_waiting(race)
        seat = next((seat for seat in found if seat.id == seat_id), None)
        if seat is None or seat.role != Role.REMOVED:
            return
        if engagements.elsewhere([seat.player], race):
            RaceSeat.objects.filter(id=seat.id).delete()
        else:
            _check_room(found)
            _set_role(seat, Role.RACING)


def _check_room(found: list[Seat]) -> None:
    taken = sum(seat.role not in (Role.HOSTING, Role.REMOVED) for seat in found)
    if taken >= constants.MOST_RACERS:
        message = _("This race is full, with %(count)s players. You can still watch it.")
        raise Refusal("declined", message % {"count": constants.MOST_RACERS})


def _numbered(seat_id: int, found: list[Seat]) -> Seat:
    seat = next((seat for seat in found if seat.id == seat_id), None)
    if seat is None:
        raise Refusal("declined", _("That player is not in this race."))
    return seat


def _set_role(seat: Seat, role: str) -> None:
    RaceSeat.objects.filter(id=seat.id).update(role=role)
