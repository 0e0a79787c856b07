"""The ranked attempt at a date, as a kind of game. Any later game of that date is ordinary.

Its `terms` are the time zone in which it was started, which tells others when the streak breaks.
"""

from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.utils.translation import gettext as _

from games.core.json_input import required
from games.core.refusal import Refusal
from games.daily import attempts, leaderboard
from games.engine import STANDARD
from games.models import Ending, Game, Player
from games.models.daily import closes_at
from games.models.game import DAILY
from games.play import kinds
from games.play.orders import Order


class Daily(kinds.Kind):
    name = DAILY
    order_key = "daily"
    clock_never_stops = True
    counts_from_deal = True
    overdue_ending = Ending.CLOSED
    resigned_by_new_game = False
    repeat_is_practice = False
    wins_are_screened = True
    is_contest = True

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        if order.rules != STANDARD:
            message = _("The daily deal has the standard rules: 8 cells, and “any_card” off.")
            raise Refusal("malformed", message)
        try:
            return replace(order, choice=date.fromisoformat(required(data, "daily", str)))
        except ValueError:
            raise Refusal("malformed", _("“daily” must be a date such as 2027-01-31.")) from None

    def deal(self, player: Player, order: Order) -> Game:
        autoplay = order.autoplay_for(player)
        return attempts.begin(player, order.choice, autoplay=autoplay, leaving=order.replaces)

    def closing_time(self, game: Game) -> datetime | None:
        return closes_at(game.daily_id) if game.daily_id else None

    def withdraw(self, game: Game) -> None:
        game.ranked = game.listed = False

    def result_changed(self, game: Game) -> None:
        if game.daily_id:
            leaderboard.changed(game.daily_id)

    def results_address(self, game: Game) -> str | None:
        return f"/daily/{game.daily_id}"
