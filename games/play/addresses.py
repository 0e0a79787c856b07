"""The pages that a game leads to. A feature that is switched off has none."""

from urllib.parse import urlencode

from games.core import features
from games.engine import MAX_CELLS, Rules
from games.models import Game
from games.play import kinds


def deal_address(game: Game) -> str | None:
    """Where the game's deal starts again. None for a pasted board, which no address can name."""
    deal = game.deal
    if deal.number is None:
        found = (each.deal_address(game) for each in features.switched_on if each.deal_address)
        return next(filter(None, found), None)
    return numbered_address(deal.number, deal.rules)


def numbered_address(number: int, rules: Rules, page: str = "") -> str:
    options = {"cells": rules.cells} if rules.cells != MAX_CELLS else {}
    options |= {"any_card": 1} if rules.any_card else {}
    return f"/deal/{number}{page}?{urlencode(options)}".rstrip("?")


def results_address(game: Game) -> str | None:
    kind = kinds.of(game)
    return None if kinds.is_switched_off(kind) else kind.results_address(game)
