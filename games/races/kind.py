"""One racer's game, as a kind of game. Its `terms` are its race's id."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.core import live
from games.models import Ending, Game, Player
from games.play import kinds
from games.races import dealing
from games.races.constants import RACE, TIME_LIMIT, topic_of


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

    def deal_if_promised(self, player: Player, game_id: str) -> None:
        dealing.deal_if_promised(player, game_id)

    def closing_time(self, game: Game) -> datetime | None:
        return game.created_at + TIME_LIMIT

    def title(self, game: Game) -> str | None:
        return str(self.label)

    def results_address(self, game: Game) -> str | None:
        return f"/races/{game.terms}"

    def result_changed(self, game: Game) -> None:
        live.changed(topic_of(str(game.terms)))

    def describe(self, game: Game) -> dict[str, Any]:
        return {RACE: game.terms}
