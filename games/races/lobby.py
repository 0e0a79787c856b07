"""What players can do to a race. Each change holds the race's lock, and is safe to repeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import live
from games.core.players import lock_player
from games.core.refusal import Refusal
from games.models import Player, Race, RaceSeat
from games.races import constants, engagements, seats
from games.races.seats import Role, Seat
from games.races.snapshot import stage_of

_SETTINGS = ("difficulty", "cells", "any_card", "public")


@transaction.atomic
def open_race(player: Player, **settings: Any) -> Race:
    """A second tap finds the player alone in just such a lobby, and leads to that."""
    lock_player(player)
    for own in engagements.lock_races([player]).values():
        is_alike = all(getattr(own, name) == value for name, value in settings.items())
        is_new = own.starts_at is None and own.series == own.id
        if is_alike and is_new and not own.seats.exclude(player=player).exists():
            join(own.id, player)
            return own
    race = _create(**settings)
    join(race.id, player, founder=True)
    return race


def join(race_id: str, player: Player, *, role: str = Role.RACING, founder: bool = False) -> None:
    with _changing(race_id, player) as (race, found):
        own = _seat_of(player, found)
        if own and own.role == role:
            return
        if own and own.role == Role.REMOVED:
            raise Refusal("forbidden", _("The host has removed you from this race."))
        _check_waiting(race)
        if role == Role.RACING and len(seats.racers(found)) >= constants.MOST_RACERS:
            message = _("This race is full, with %(count)s players. You can still watch it.")
            raise Refusal("declined", message % {"count": constants.MOST_RACERS})
        engagements.make_way(player, race_id)
        if own:
            _set_role(own, role)
        else:
            RaceSeat.objects.create(race=race, player=player, role=role, is_founder=founder)


def leave(race_id: str, player: Player) -> None:
    """The last to leave closes the lobby."""
    with _changing(race_id, player) as (race, found):
        own = _seat_of(player, found)
        if own is None or own.role == Role.REMOVED:
            return
        _check_waiting(race)
        engagements.give_up(RaceSeat.objects.filter(id=own.id))


def sit_out(race_id: str, player: Player) -> None:
    """Go on hosting, but get no cards."""
    with _changing(race_id, player) as (race, found):
        host = _check_host(player, found)
        _check_waiting(race)
        _set_role(host, Role.HOSTING)


def remove(race_id: str, player: Player, seat_id: int) -> None:
    with _changing(race_id, player) as (race, found):
        if _check_host(player, found).id == seat_id:
            raise Refusal("declined", _("To take yourself out of a race, leave it."))
        _check_waiting(race)
        seat = next((seat for seat in found if seat.id == seat_id), None)
        if seat is None:
            raise Refusal("declined", _("That player is not in this race."))
        _set_role(seat, Role.REMOVED)


def start(race_id: str, player: Player) -> None:
    with _changing(race_id, player) as (race, found):
        _check_host(player, found)
        if race.starts_at:
            return
        if len(seats.racers(found)) < constants.FEWEST_RACERS:
            raise Refusal("declined", _("A race needs at least two players. Invite someone first."))
        now = timezone.now()
        # Release 1.1.0 let a player sit in two lobbies, and such seats may still be stored.
        busy = seats.read(seats.in_the_running(now), player__in=[seat.player for seat in found])
        elsewhere = {seat.player for seat in busy}
        here = seats.racers(seats.present(found))
        ready = [seat.id for seat in here if seat.player not in elsewhere]
        if len(ready) < constants.FEWEST_RACERS:
            message = _("Too many players are away. A race needs two who have its page open.")
            raise Refusal("declined", message)
        race.seats.filter(role=Role.RACING).exclude(id__in=ready).update(role=Role.AWAY)
        race.starts_at = now + constants.COUNTDOWN
        race.closes_at = race.starts_at + constants.TIME_LIMIT
        race.save(update_fields=["starts_at", "closes_at"])


def rematch(race_id: str, player: Player, *, if_free: bool = False) -> str:
    """Join the race that follows this one, opening it if need be. Returns its id.

    Each page follows by itself, so nobody who has gone home is seated. It asks `if_free`, since a
    forgotten tab must not take its player out of another lobby.
    """
    following = Race.objects.filter(previous=race_id).values_list("id", flat=True)
    while True:
        with transaction.atomic():
            lock_player(player)
            next_id = following.first()
            engagements.lock_races([player], race_id, next_id)
            # Otherwise it closed or opened before it could be locked, and we look again.
            if following.first() == next_id:
                if if_free and engagements.has_lobby(player, apart_from=next_id):
                    raise Refusal("declined", _("You are in another lobby."))
                return _join_following(race_id, player)


def _join_following(race_id: str, player: Player) -> str:
    with _changing(race_id, player) as (race, found):
        own = _seat_of(player, found)
        if own is None or own.role == Role.REMOVED:
            raise Refusal("forbidden", _("Only those who were in this race can call a rematch."))
        if stage_of(race, found, timezone.now()) != "over":
            raise Refusal("declined", _("This race is not over yet."))
        following = _following(race)
        if not (following.starts_at or following.seats.filter(player=player).exists()):
            role = Role.HOSTING if own.role == Role.HOSTING else Role.RACING
            join(following.id, player, role=role, founder=own == seats.host(found))
        return following.id


def _following(race: Race) -> Race:
    Race.objects.filter(previous=race, starts_at=None, closes_at__lte=timezone.now()).delete()
    if following := Race.objects.filter(previous=race).first():
        return following
    settings = {name: getattr(race, name) for name in _SETTINGS}
    following = _create(previous=race, series=race.series, **settings)
    removed = race.seats.filter(role=Role.REMOVED).values_list("player", flat=True)
    RaceSeat.objects.bulk_create(
        RaceSeat(race=following, player_id=player, role=Role.REMOVED) for player in removed
    )
    return following


def _create(**values: Any) -> Race:
    race = Race(closes_at=timezone.now() + constants.LOBBY_LIFE, **values)
    race.series = race.series or race.id
    race.save(force_insert=True)
    return race


@contextmanager
def _changing(race_id: str, player: Player) -> Iterator[tuple[Race, list[Seat]]]:
    with transaction.atomic():
        lock_player(player)
        race, now = engagements.lock_races([player], race_id).get(race_id), timezone.now()
        if race is None or race.has_expired(now):
            raise constants.no_such_race()
        if race.starts_at is None:
            race.seats.filter(player=player).update(seen_at=now)
            race.closes_at = now + constants.LOBBY_LIFE
            race.save(update_fields=["closes_at"])
        yield race, seats.read(race=race_id)
        live.changed(constants.topic_of(race_id), constants.LIST_TOPIC)


def _seat_of(player: Player, found: list[Seat]) -> Seat | None:
    return next((seat for seat in found if seat.player == player.pk), None)


def _set_role(seat: Seat, role: str) -> None:
    RaceSeat.objects.filter(id=seat.id).update(role=role)


def _check_waiting(race: Race) -> None:
    if race.starts_at:
        raise Refusal("declined", _("This race has already started."))


def _check_host(player: Player, found: list[Seat]) -> Seat:
    host = seats.host(found)
    if host is None or host.player != player.pk:
        raise Refusal("forbidden", _("Only the host of this race can do that."))
    return host
