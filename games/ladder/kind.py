"""A rung of the ladder, as a kind of game."""

from typing import Any

from django.utils.translation import gettext, gettext_lazy

from games.core import live
from games.core.json_input import required
from games.core.refusal import Refusal
from games.engine import STANDARD
from games.ladder import attempts, entries
from games.ladder.rungs import LADDER, Terms
from games.ladder.socket import TOPIC
from games.models import Ending, Game, Player
from games.play import kinds
from games.play.orders import Order

_NO_UNDO = gettext_lazy("On the ladder, every move stands.")
_NO_HELP = gettext_lazy("On the ladder, the solver gives no help.")


class Ladder(kinds.Kind):
    name = order_key = LADDER
    refused = {
        **dict.fromkeys(("undo", "redo", "restart"), _NO_UNDO),
        **dict.fromkeys(("hint", "light", "rewind"), _NO_HELP),
    }
    counts_from_deal = True
    resigned_by_new_game = False  # it waits to be resumed, so a stray tap costs no climb
    repeat_is_practice = False
    wins_are_screened = True
    is_contest = True

    label = gettext_lazy("Ladder")
    plays_ahead = False
    table_part = "ladder/table.html"

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        if not required(data, LADDER, bool):
            raise Refusal("malformed", gettext("“ladder” must be true, or be left out."))
        if order.rules != STANDARD:
            message = gettext("On the ladder, the rung sets “cells” and “any_card”.")
            raise Refusal("malformed", message)
        return order

    def deal(self, player: Player, order: Order) -> Game:
        return attempts.begin(player, autoplay=order.autoplay_for(player))

    def title(self, game: Game) -> str | None:
        return gettext("Ladder, rung %(rung)s") % {"rung": Terms.parse(game.terms).rung}

    def results_address(self, game: Game) -> str | None:
        return "/ladder"

    def early_ending(self, game: Game) -> Ending | None:
        return Ending.STUCK if game.position.lost else None

    def result_changed(self, game: Game) -> None:
        entries.relist([game.player_id])
        attempts.follow_rung(game.player)
        live.changed(TOPIC)

    def describe(self, game: Game) -> dict[str, Any]:
        return {"rung": Terms.parse(game.terms).rung, "can_undo": False}
