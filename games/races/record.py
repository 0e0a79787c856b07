"""A player's races: in an export, against another player, and through a login or a deletion."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core import live
from games.core.records import HeadToHead
from games.models import Player, Race, RaceSeat
from games.races import engagements, seats
from games.races.constants import LIST_TOPIC, topic_of
from games.races.rated import ratings
from games.races.rated import record as rated_record
from games.races.seats import Role


def exported(player: Player) -> dict[str, Any]:
    """Other racers are counted, and not named."""
    races = Race.objects.filter(id__in=_raced(player)).order_by("starts_at")
    found = seats.by_race(seats.read(race__in=_raced(player)))
    ratings_after = rated_record.exported(player)
    rows = [
        {
            "id": race.id,
            "game": seat.game,
            "started_at": race.starts_at,
            "rematch_of": race.previous_id,
            "title": race.title,
            "round": race.round,
            "racers": sum(each.has_cards for each in found[race.id]),
            "place": place,
            "home": seat.home,
            "rating": ratings_after.get(seat.game or ""),
        }
        for race in races
        for seat, place in seats.standings(found[race.id])
        if seat.player == player.pk
    ]
    return {"races": rows} if rows else {}


def head_to_head(viewer: Player, other: Player) -> HeadToHead | None:
    shared = _raced(other).filter(race__in=_raced(viewer))
    theirs = seats.read(race__in=shared, player__in=[viewer.pk, other.pk], game__final=True)
    places = map(seats.best_places, seats.by_race(theirs).values())
    meetings = ((each[viewer.pk], each[other.pk]) for each in places if len(each) == 2)
    return HeadToHead.tally(_("Races"), meetings)


def hand_over(guest: Player, account: Player | None) -> None:
    """Every place stands, and the two go on in one lobby or race."""
    _nudge(guest)
    if account is None:
        return
    engagements.keep_one(guest, account)
    ratings.hand_over(guest, account)
    _join_seats(guest, account)
    guest.race_seats.update(player=account)
    # One try at a deal is all that anyone gets.
    account.race_seats.filter(game=None, role=Role.RACING, race__in=_raced(account)).delete()


def _join_seats(guest: Player, account: Player) -> None:
    """Where both have a seat with no game, the one that was taken first stays."""
    theirs = guest.race_seats.filter(game=None)
    shared = account.race_seats.filter(game=None, race__in=theirs.values("race"))
    own = {seat.race_id: seat for seat in shared}
    kept, spare = [], []
    for seat in theirs.filter(race__in=shared.values("race")):
        first, second = sorted((seat, own[seat.race_id]), key=lambda each: each.pk)
        first.is_founder |= second.is_founder
        first.seen_at = max(first.seen_at, second.seen_at)
        if first.role in (Role.AWAY, Role.WAITING, Role.REMOVED) and second.role != Role.REMOVED:
            first.role = second.role
        kept.append(first)
        spare.append(second.pk)
    RaceSeat.objects.filter(id__in=spare).delete()
    RaceSeat.objects.bulk_update(kept, ["is_founder", "seen_at", "role"])


def withdraw(player: Player) -> None:
    _nudge(player)
    ratings.withdraw(player)
    player.race_seats.all().delete()


def _raced(player: Player) -> QuerySet[RaceSeat, Any]:
    return player.race_seats.filter(game__isnull=False).values("race")


def _nudge(player: Player) -> None:
    if races := set(player.race_seats.values_list("race", flat=True)):
        live.changed(*map(topic_of, races), LIST_TOPIC)
