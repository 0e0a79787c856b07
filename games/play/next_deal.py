"""The deal that a page shows while it asks for its game. No game is stored until it does."""

import secrets
from contextlib import suppress
from typing import Any

from games.core import limits
from games.core.refusal import Refusal
from games.core.side_writes import on_the_side
from games.engine import MAX_CELLS, STANDARD, Rules, deal
from games.models import Player
from games.models.game import new_game_id
from games.play import reserve
from games.play.lookup import on_the_table
from games.play.orders import read_order
from games.play.random_deals import random_deal
from games.play.spare_deals import write_ticket
from games.play.state import Json, describe_position
from games.solver import Difficulty


def numbered(number: int, rules: Rules) -> Json:
    return {"deal": number, "any_card": rules.any_card, **describe_position(deal(number, rules))}


def at_random(player: Player | None) -> Json | None:
    """With None, the page asks for a random deal itself, and hears what is wrong."""
    if player is None:  # it may be a crawler, so this takes nothing from the stock
        number = secrets.choice([*reserve.numbers(STANDARD, Difficulty.EASY)])
        return _with_ticket(number, STANDARD, None)
    with suppress(Refusal), on_the_side():
        limits.GAMES_PER_PLAYER.charge(player.pk)
        order = read_order(_usual_options(player))
        found = random_deal(player, order.rules, order.difficulty)
        assert found.number
        return _with_ticket(found.number, order.rules, player)
    return None


def _with_ticket(number: int, rules: Rules, player: Player | None) -> Json:
    return numbered(number, rules) | {"ticket": write_ticket(new_game_id(), number, rules, player)}


def _usual_options(player: Player) -> dict[str, Any]:
    """Those of the New game dialog. A first game is easy, as in js/play/dealer.js."""
    saved = player.preferences
    options = {key: saved.get(key) for key in ("cells", "any_card", "difficulty")}
    if options["difficulty"] in (None, "any"):
        may_be_new = not saved.get("seen_rules") and options["cells"] in (None, MAX_CELLS)
        is_new = may_be_new and not on_the_table(player.games.all()).exists()
        options["difficulty"] = Difficulty.EASY.value if is_new else None
    return options
