"""A player's races: in an export, against another player, and through a login or a deletion."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.core import live
from games.models import Player, Race, RaceSeat
from games.play.features import HeadToHead
from games.races import seats
from games.races.seats import Role
from games.races.terms import LIST_TOPIC, topic_of


def exported(player: Player) -> list[dict[str, Any]]:
    """Other racers are counted, and not named."""
    races = Race.objects.filter(id__in=_raced(player)).order_by("starts_at")
    found = seats.by_race(seats.read(race__in=_raced(player)))
    return [
        {
            "id": race.id,
            "game": seat.game,
            "started_at": race.starts_at,
            "rematch_of": race.previous_id,
            "racers": len(seats.racers(found[race.id])),
            "place": place,
            "home": seat.home,
        }
        for race in races
        for seat, place in seats.standings(found[race.id])
        if seat.player == player.pk
    ]


def head_to_head(viewer: Player, other: Player) -> HeadToHead | None:
    shared = _raced(other).filter(race__in=_raced(viewer))
    theirs = seats.read(race__in=shared, player__in=[viewer.pk, other.pk], game__final=True)
    places = map(seats.best_places, seats.by_race(theirs).values())
    meetings = ((each[viewer.pk], each[other.pk]) for each in places if len(each) == 2)
    return HeadToHead.tally(_("Races"), meetings)


def hand_over(guest: Player, account: Player | None) -> None:
    """Every place stands. In a lobby that holds both, the seat that was taken first stays."""
    _nudge(guest)
    if account is None:
        return
    kept = {seat.race_id: seat for seat in account.race_seats.filter(game=None)}
    for seat in guest.race_seats.filter(game=None, race__in=kept):
        first, second = sorted((seat, kept[seat.race_id]), key=lambda each: each.pk)
        second.delete()
        first.is_founder |= second.is_founder
        first.seen_at = max(first.seen_at, second.seen_at)
        first.role = second.role if first.role == Role.REMOVED else first.role
        first.save()
    guest.race_seats.update(player=account)


def withdraw(player: Player) -> None:
    _nudge(player)
    player.race_seats.all().delete()


def _raced(player: Player) -> QuerySet[RaceSeat, Any]:
    return player.race_seats.filter(game__isnull=False).values("race")


def _nudge(player: Player) -> None:
    if races := set(player.race_seats.values_list("race", flat=True)):
        live.changed(*map(topic_of, races), LIST_TOPIC)
