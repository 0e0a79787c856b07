"""Who leads a tournament, and who won it. Call `totals.catch_up` first."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core.results import shared_ranks
from games.core.unranked import unranked_players
from games.models import Player, Tournament, TournamentEntry


class Place(NamedTuple):
    rank: int
    entry: TournamentEntry


def listed() -> QuerySet[TournamentEntry]:
    return TournamentEntry.objects.exclude(player__in=unranked_players())


def size(tournament: Tournament) -> int:
    return _of(tournament).count()


def places(tournament: Tournament, start: int, stop: int) -> list[Place]:
    """The table's rows from `start` to `stop`. Equal points in equal time share a rank."""
    found = list(_of(tournament).order_by("-points", "clock_ms", "player")[start:stop])
    first = _rank(tournament, found[0]) if start and found else 1
    ranks = shared_ranks(((each.points, each.clock_ms) for each in found), start=start, first=first)
    return [Place(*place) for place in zip(ranks, found, strict=True)]


def place_of(tournament: Tournament, player: Player | None) -> Place | None:
    entry = _of(tournament).filter(player=player).first() if player else None
    return Place(_rank(tournament, entry), entry) if entry else None


def winning_entries() -> QuerySet[TournamentEntry]:
    """The winners of tournaments that ran to their end. One in which nobody scored has none."""
    rivals = listed().filter(tournament=OuterRef("tournament"))
    is_beaten = Exists(rivals.filter(_better_than(OuterRef("points"), OuterRef("clock_ms"))))
    is_finished = Exists(Tournament.objects.finished().filter(id=OuterRef("tournament")))
    return listed().filter(~is_beaten, is_finished, points__gt=0)


def _of(tournament: Tournament) -> QuerySet[TournamentEntry]:
    return listed().none() if tournament.cancelled else listed().filter(tournament=tournament)


def _rank(tournament: Tournament, entry: TournamentEntry) -> int:
    return _of(tournament).filter(_better_than(entry.points, entry.clock_ms)).count() + 1


def _better_than(points: int | OuterRef, clock_ms: int | OuterRef) -> Q:
    return Q(points__gt=points) | Q(points=points, clock_ms__lt=clock_ms)
