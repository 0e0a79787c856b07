"""An attempt at a challenge, as a kind of game."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.challenges import attempts, results
from games.core.json_input import required
from games.core.refusal import Refusal
from games.engine import STANDARD
from games.models import Game, Player
from games.models.challenge import CHALLENGE
from games.play import kinds
from games.play.orders import Order


class ChallengeKind(kinds.Kind):
    name = order_key = CHALLENGE
    label = _("Challenge")
    table_part = "challenges/table.html"
    counts_from_deal = True  # or a look at the cards would cost nothing
    is_contest = True

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        challenge = results.find_challenge(required(data, CHALLENGE, str))
        if order.rules not in (STANDARD, challenge.deal.rules):
            message = _("A challenge keeps its sender’s rules. Leave out “cells” and “any_card”.")
            raise Refusal("malformed", message)
        return replace(order, choice=challenge)

    def deal(self, player: Player, order: Order) -> Game:
        return attempts.begin(player, order.choice, autoplay=order.autoplay_for(player))

    def title(self, game: Game) -> str | None:
        return str(self.label)

    def results_address(self, game: Game) -> str | None:
        return f"/challenges/{game.terms}"

    def result_changed(self, game: Game) -> None:
        results.announce(game)

    def describe(self, game: Game) -> dict[str, Any]:
        return {CHALLENGE: game.terms}
