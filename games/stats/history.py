"""The list of a player's games."""

from django.db.models import Case, F, IntegerField, QuerySet, When

from games.models import Ending, Game, Player, Status
from games.stats.dating import PLAYED_AT
from games.stats.reading import prepare_to_read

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
