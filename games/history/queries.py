"""Reading all of one player's games."""

from django.db import connection
from django.db.models import Case, DateTimeField, F, IntegerField, QuerySet, When
from django.db.models.functions import Coalesce

from games.models import Ending, Game, Player, Status
from games.models.game import ABANDONED_AFTER
from games.play.lookup import end_overdue_games

_MAPPED_BYTES = 2**30

# A game that the server ended belongs to the day of the play, not to the day of the deadline.
PLAYED_AT = Case(
    When(ending=Ending.ABANDONED, then=F("ended_at") - ABANDONED_AFTER),
    When(ending=Ending.CLOSED, then=F("created_at")),
    default=Coalesce("ended_at", "touched_at"),
    output_field=DateTimeField(),
)
# Against a par that is not proved, the difference would be a guess.
OVER_PAR = Case(
    When(status=Status.WON, deal__par_proved=True, then=F("moves") - F("deal__par")),
    output_field=IntegerField(),
)


def games_of(player: Player | None) -> QuerySet[Game]:
    """Every game but those left without a move."""
    if player is None:
        return Game.objects.none()
    prepare_to_read(player)
    return player.games.exclude(ending=Ending.DROPPED)


def in_full(ids: list[str]) -> list[Game]:
    """These games in this order, with their deals, `played_at` and `over_par`.

    Sorting ids and then reading a few rows is much quicker than sorting whole rows.
    """
    games = Game.objects.select_related("deal").defer("deal__solution")
    found = games.annotate(played_at=PLAYED_AT, over_par=OVER_PAR).in_bulk(ids)
    return [found[game_id] for game_id in ids if game_id in found]


def prepare_to_read(player: Player) -> None:
    end_overdue_games(player)
    if connection.vendor == "sqlite":
        # The games lie scattered among everyone's, and mapping the file spares a system call for
        # each. That halves a long career's query, and lasts only for this request's connection.
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA mmap_size={_MAPPED_BYTES}")
