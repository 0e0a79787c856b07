"""One deal of a tournament, as a kind of game."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from games.core import live
from games.core.json_input import required
from games.core.refusal import Refusal
from games.engine import STANDARD
from games.models import Ending, Game, Player, TournamentAttempt
from games.models.game import ID_PATTERN
from games.models.tournament import TOURNAMENT
from games.play import kinds
from games.play.orders import Order
from games.tournaments import access, attempts
from games.tournaments.socket import topic
from games.tournaments.terms import Terms

_NO_HELP = gettext_lazy("In a tournament, the solver gives no help.")


class TournamentKind(kinds.Kind):
    name = order_key = TOURNAMENT
    refused = dict.fromkeys(("hint", "light", "rewind"), _NO_HELP)
    counts_from_deal = True
    overdue_ending = Ending.TIMED_OUT
    resigned_by_new_game = False  # it waits to be resumed, so a stray tap costs no deal
    repeat_is_practice = False
    wins_are_screened = True
    is_contest = True

    label = gettext_lazy("Tournament")
    table_part = "tournaments/table.html"

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        asked = required(data, TOURNAMENT, str)
        if order.rules != STANDARD:
            message = gettext("A tournament has the standard rules: 8 cells, and “any_card” off.")
            raise Refusal("malformed", message)
        if not re.fullmatch(ID_PATTERN, asked):
            raise access.no_such_tournament()
        return replace(order, choice=asked)

    def deal(self, player: Player, order: Order) -> Game:
        return attempts.begin(player, order.choice, autoplay=order.autoplay_for(player))

    def closing_time(self, game: Game) -> datetime | None:
        return Terms.parse(game.terms).ends_at

    def title(self, game: Game) -> str | None:
        return gettext("Tournament, deal %(number)s") % {"number": Terms.parse(game.terms).number}

    def results_address(self, game: Game) -> str | None:
        return f"/tournaments/{Terms.parse(game.terms).tournament}"

    def result_changed(self, game: Game) -> None:
        TournamentAttempt.objects.filter(game=game).update(pending=True)
        live.changed(topic(Terms.parse(game.terms).tournament))

    def describe(self, game: Game) -> dict[str, Any]:
        terms = Terms.parse(game.terms)
        return {
            TOURNAMENT: terms.tournament,
            "tournament_deal": terms.number,
            "tournament_deals": terms.deal_count,
            "sealed": timezone.now() < terms.ends_at,
        }
