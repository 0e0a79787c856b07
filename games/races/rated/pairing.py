"""Finding an opponent. A player waits in a rated lobby of their own, so the queue is those lobbies.

Nothing runs in the background: whoever waits keeps reading their race, and each reading tries.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import live
from games.core.players import lock_player, lock_players
from games.core.ratings import Rating
from games.core.refusal import Refusal
from games.core.unranked import is_unranked, unranked_players
from games.engine import MAX_CELLS
from games.models import Deal, Player, Race, RaceSeat
from games.play.lookup import end_overdue_games
from games.races import engagements, lobby, seats
from games.races.computers import levels, seating
from games.races.constants import COUNTDOWN, topic_of
from games.races.rated import ratings

SEARCH = timedelta(seconds=5)
# An open page ends its search on time, so one that is older than this has been left.
_DESERTED_AFTER = SEARCH + timedelta(seconds=3)
# In rating points. With someone so close, a nearer opponent is not worth waiting for.
_CLOSE = 100
# Further apart than this, after the doubt in both ratings, each is better off with a computer.
_MISMATCH = 400
_SETTINGS = {
    "difficulty": Deal.Difficulty.MEDIUM,
    "cells": MAX_CELLS,
    "any_card": False,
    "public": False,
    "rounds": 1,
}


def search(player: Player) -> str:
    """The id of the race to wait in. A second tap, or a second tab, gets the same."""
    end_overdue_games(player)
    rating = ratings.rating_of(player)
    with transaction.atomic():
        lock_player(player)
        if is_unranked(player):
            raise Refusal("declined", _("A bot cannot race for a rating. Join a race by its link."))
        engagements.lock_races([player])
        now = timezone.now()
        racing = player.race_seats.filter(seats.in_the_running(now), race__rated=True)
        if held := racing.first() or _waiting(now).filter(player=player).first():
            return held.race_id
        race = lobby.create(rated=True, **_SETTINGS)
        engagements.make_way(player, race.id)
        race.seats.create(player=player, rating=rating.points, deviation=rating.deviation)
        return race.id


def try_to_pair(race: Race) -> None:
    """Start the race of a player who is waiting, if there is a reason to wait no longer."""
    own, now = race.seats.first(), timezone.now()
    if own is None:
        return
    rating, is_due = rating_in(own), now >= race.created_at + SEARCH
    others = _waiting(now).exclude(race=race).order_by("id")
    if own.player and is_unranked(own.player):  # a guest who has logged in to a bot meanwhile
        others = others.none()
    for other in sorted(others, key=lambda other: abs(rating_in(other).points - rating.points)):
        theirs = rating_in(other)
        reach = _MISMATCH + rating.deviation + theirs.deviation if is_due else _CLOSE
        if abs(theirs.points - rating.points) <= reach and _pair(own, other):
            return
    if is_due:
        add_computer(own)


def rating_in(seat: RaceSeat) -> Rating:
    assert seat.rating is not None and seat.deviation is not None
    return Rating(seat.rating, seat.deviation)


def _waiting(now: datetime) -> QuerySet[RaceSeat]:
    lobbies = Race.objects.filter(rated=True, starts_at=None, created_at__gt=now - _DESERTED_AFTER)
    return RaceSeat.objects.filter(race__in=lobbies).exclude(player__in=unranked_players())


@transaction.atomic
def _pair(one: RaceSeat, other: RaceSeat) -> bool:
    """The one who came second joins the first. False if either has stopped waiting."""
    first, second = sorted((one, other), key=lambda seat: seat.pk)
    lobbies = _lock_lobbies(first, second)
    if len(lobbies) < 2:
        return False
    race = lobbies[first.race_id]
    RaceSeat.objects.filter(id=second.pk).update(race=race)
    lobbies[second.race_id].delete()
    race.absorbed = second.race_id
    _start(race, timezone.now() + COUNTDOWN)
    live.changed(topic_of(second.race_id))
    return True


@transaction.atomic
def add_computer(own: RaceSeat) -> None:
    """Seat the nearest computer, and start the race.

    The countdown runs from when the search was due to end, even if the player looks later.
    """
    for race in _lock_lobbies(own).values():
        seating.new_seat(race, levels.nearest(rating_in(own)).number).save()
        _start(race, max(race.created_at + SEARCH + COUNTDOWN, timezone.now()))


def _lock_lobbies(*held: RaceSeat) -> dict[str, Race]:
    """Lock the seats' races, and return those that are still waiting and not empty."""
    lock_players(seat.player_id for seat in held)
    locked = engagements.lock_races([], *(seat.race_id for seat in held))
    return {race.id: race for race in locked.values() if not race.starts_at and race.seats.exists()}


def _start(race: Race, starts_at: datetime) -> None:
    race.starts_at, race.closes_at = starts_at, starts_at + race.time_limit
    race.save(update_fields=["absorbed", "starts_at", "closes_at"])
    live.changed(topic_of(race.id))
