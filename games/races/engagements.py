"""Keeping a player to one lobby or running race at a time.

Lock the player first, which stops them taking a seat anywhere else, and then call `lock_races`.
"""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import live
from games.core.refusal import Refusal
from games.models import Game, Player, Race, RaceSeat
from games.play.apply import RESIGN
from games.play.store import settle_all
from games.races import seats
from games.races.constants import LIST_TOPIC, topic_of
from games.races.seats import Role


def lock_races(players: Sequence[Player], *race_ids: str | None) -> dict[str, Race]:
    """Lock these races, and those that the players are in.

    They are locked in order of id, so that two players who swap lobbies cannot deadlock.
    """
    ids = {*_held(players).values_list("race", flat=True), *filter(None, race_ids)}
    locked = Race.objects.select_for_update().filter(id__in=ids).order_by("id")
    return {race.id: race for race in locked}


def has_lobby(player: Player | None) -> bool:
    lobbies = RaceSeat.objects.filter(seats.in_lobby(timezone.now()), player=player)
    return player is not None and lobbies.filter(race__rated=False).exists()


def elsewhere(players: Sequence[int], race: Race) -> set[int]:
    """Those of the players who are in a lobby or a running race of another series."""
    now = timezone.now()
    engaged = RaceSeat.objects.filter(seats.in_lobby(now) | seats.in_the_running(now))
    others = engaged.filter(player__in=players).exclude(race__series=race.series)
    return set(others.values_list("player", flat=True))


def make_way(player: Player, race_id: str) -> None:
    """Take the player out of any other lobby, or refuse if others are racing against them."""
    others = _held([player]).exclude(race=race_id)
    if others.filter(seats.in_the_running(timezone.now())).exists():
        raise Refusal("declined", _("You are still in another race. Finish or resign it first."))
    give_up(others)


def keep_one(guest: Player, account: Player) -> None:
    """At a login, keep the race that matters most, and on a tie the guest's."""
    lock_races([guest, account])
    held = _held([guest, account])
    racing = set(held.filter(seats.in_the_running(timezone.now())).values_list("id", flat=True))

    def weight(seat: RaceSeat) -> tuple[bool | datetime, ...]:
        last_there = seat.game.touched_at if seat.game else seat.seen_at
        stage = bool(seat.game), seat.pk in racing, seat.race.starts_at is None
        return *stage, last_there, seat.player_id == guest.pk

    if kept := max(held.select_related("game", "race"), key=weight, default=None):
        give_up(held.exclude(race=kept.race_id))


def give_up(held: QuerySet[RaceSeat]) -> None:
    """Leave lobbies, closing any that empty, forgo cards not yet sent, and resign games."""
    races = dict(held.values_list("id", "race"))
    if not races:
        return
    given_up = RaceSeat.objects.filter(id__in=races)
    given_up.filter(race__starts_at=None).delete()
    given_up.filter(game=None, role=Role.RACING).update(role=Role.AWAY)
    settle_all(Game.objects.open().filter(id__in=given_up.values("game")), RESIGN)
    people = RaceSeat.objects.exclude(role__in=(Role.REMOVED, Role.COMPUTER))
    members = people.filter(race=OuterRef("pk"))
    Race.objects.filter(~Exists(members), id__in=races.values(), starts_at=None).delete()
    live.changed(*map(topic_of, races.values()), LIST_TOPIC)


def _held(players: Sequence[Player]) -> QuerySet[RaceSeat]:
    now = timezone.now()
    engaged = seats.in_lobby(now) | seats.awaited(now) | seats.in_the_running(now)
    return RaceSeat.objects.filter(engaged, player__in=players)
