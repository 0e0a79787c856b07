"""Lists of tournaments: a player's, a club's, and those that a player has won."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db import connection
from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, When
from django.http import HttpRequest
from django.utils import timezone

from games.core.names import PublicName, public_names
from games.core.unranked import unranked_players
from games.models import Club, Player, Tournament, TournamentEntry
from games.tournaments import changes, table, totals

_NEW_FOR = timedelta(days=1)
# This is raw SQL because every page asks it, and the ORM takes longer to build the query than the
# database takes to run it.
_ANY_WAITING = """
    SELECT 1 FROM games_tournamententry entry
    JOIN games_tournament t ON t.id = entry.tournament_id
    WHERE entry.player_id = %(player)s AND t.club_id IS NULL AND entry.played < t.deal_count
        AND t.ends_at > %(now)s AND NOT t.cancelled
    UNION ALL
    SELECT 1 FROM games_membership member
    JOIN games_tournament t ON t.club_id = member.club_id
    LEFT JOIN games_tournamententry entry
        ON entry.player_id = member.player_id AND entry.tournament_id = t.id
    WHERE member.player_id = %(player)s
        AND (entry.played < t.deal_count OR entry.id IS NULL AND t.starts_at > %(lately)s)
        AND t.starts_at <= %(now)s AND t.ends_at > %(now)s AND NOT t.cancelled
    LIMIT 1
"""


class Item(NamedTuple):
    tournament: Tournament
    played: int  # by the viewer
    winners: list[PublicName]

    @property
    def deals_left(self) -> int:
        return self.tournament.deal_count - self.played if self.tournament.status == "open" else 0


def known_to(player: Player | None) -> QuerySet[Tournament]:
    """Those that they made or entered, and their clubs'. For any other they need its link."""
    if player is None:
        return Tournament.objects.none()
    of_clubs = Q(club__in=player.memberships.values("club"))
    entered = Q(id__in=player.tournament_entries.values("tournament"))
    return Tournament.objects.filter(of_clubs | Q(Q(maker=player) | entered, club=None))


def of_player(player: Player | None) -> QuerySet[Tournament]:
    changes.repeat_ended(known_to(player))
    return _in_order(known_to(player))


def of_club(club: Club) -> QuerySet[Tournament]:
    changes.repeat_ended(club.tournaments.all())
    return _in_order(club.tournaments.all())


def items(tournaments: Sequence[Tournament], viewer: Player | None) -> list[Item]:
    if not tournaments:
        return []
    totals.catch_up(tournaments)
    own = TournamentEntry.objects.filter(player=viewer, tournament__in=tournaments)
    played, winners = dict(own.values_list("tournament", "played")), winners_of(tournaments)
    return [Item(each, played.get(each.id, 0), winners[each.id]) for each in tournaments]


def winners_of(tournaments: Sequence[Tournament]) -> dict[str, list[PublicName]]:
    over = [each for each in tournaments if each.status == "over"]
    won = table.winning_entries().filter(tournament__in=over).order_by("player")
    found = list(won.values_list("tournament", "player"))
    names = public_names(player for _tournament, player in found)
    winners: dict[str, list[PublicName]] = defaultdict(list)
    for tournament, player in found:
        if player in names:
            winners[tournament].append(names[player])
    return winners


def won_by(player: Player) -> QuerySet[Tournament]:
    """The latest first, each with its number of `players`."""
    totals.catch_up(player.tournament_entries.values("tournament"))
    won = table.winning_entries().filter(player=player).values("tournament")
    players = Count("entries", filter=~Q(entries__player__in=unranked_players()))
    return Tournament.objects.filter(id__in=won).annotate(players=players).order_by("-ends_at")


def any_waiting(request: HttpRequest, player: Player) -> bool:
    """Whether they have deals left in one that they entered, or a club's has just opened."""
    now, stored = timezone.now(), connection.ops.adapt_datetimefield_value
    values = {"player": player.pk, "now": stored(now), "lately": stored(now - _NEW_FOR)}
    with connection.cursor() as cursor:
        cursor.execute(_ANY_WAITING, values)
        return cursor.fetchone() is not None


def _in_order(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """The soonest to end first, and then the latest to have ended, unless nobody played it."""
    is_unfinished = Q(ends_at__gt=timezone.now())
    was_played = Exists(TournamentEntry.objects.filter(tournament=OuterRef("pk")))
    due = Case(When(is_unfinished, then=F("ends_at"))).asc(nulls_last=True)
    shown = tournaments.filter(is_unfinished | Q(was_played), cancelled=False)
    return shown.order_by(due, "-ends_at", "id")
