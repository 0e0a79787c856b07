"""One racer's game, as a kind of game. Its `terms` are its race's id."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.core import live
from games.models import Ending, Game, Player, Race, RatedRace
from games.play import kinds
from games.races import dealing
from games.races.constants import RACE, topic_of
from games.races.rated import ratings


class RaceKind(kinds.Kind):
    name = RACE
    label = pgettext_lazy("kind of game", "Race")
    table_part = "races/table.html"
    refused = dict.fromkeys(("hint", "light", "rewind"), _("The solver gives no help in a race."))
    clock_never_stops = True
    counts_from_deal = True
    overdue_ending = Ending.TIMED_OUT
    repeat_is_practice = False
    is_contest = True
    wins_are_screened = True
    ranked_if = Q(Exists(RatedRace.objects.filter(game=OuterRef("pk"))))

    def deal_if_promised(self, player: Player, game_id: str) -> None:
        dealing.deal_if_promised(player, game_id)

    def closing_time(self, game: Game) -> datetime | None:
        return Race.objects.filter(id=game.terms).values_list("closes_at", flat=True).first()

    def title(self, game: Game) -> str | None:
        return str(self.label)

    def results_address(self, game: Game) -> str | None:
        return f"/races/{game.terms}/results"

    def result_changed(self, game: Game) -> None:
        if RatedRace.objects.filter(game=game).exists():
            ratings.recount(game.player)
        series = Race.objects.filter(id=game.terms).values("series")
        rounds = Race.objects.filter(series__in=series).values_list("id", flat=True)
        live.changed(*map(topic_of, rounds))

    def describe(self, game: Game) -> dict[str, Any]:
        return {RACE: game.terms}
