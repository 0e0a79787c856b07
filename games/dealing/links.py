"""The address at which a game's deal starts again."""

from urllib.parse import urlencode

from games.engine import MAX_CELLS
from games.models import Game


def deal_address(game: Game) -> str | None:
    """None for a pasted board, which no address can name."""
    deal = game.deal
    if game.daily_id:
        return f"/daily/{game.daily_id}"
    if deal.number is None:
        return None
    options = {"cells": deal.cells} if deal.cells != MAX_CELLS else {}
    options |= {"any_card": 1} if deal.any_card else {}
    return f"/deal/{deal.number}?{urlencode(options)}".rstrip("?")
