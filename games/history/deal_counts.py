"""How players have fared on a numbered deal, as counts that name nobody.

A secret deal has no number, so nothing here can tell of one.
"""

from typing import NamedTuple

from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.core import limits
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.core.unranked import unranked_players
from games.engine import Rules
from games.history import schema
from games.models import Game, Status
from games.play.orders import as_number, read_order

_SWITCH = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False, "": False}


class Counts(NamedTuple):
    players: int
    won: int
    best_moves: int | None  # of an unassisted win


def counts_of(number: int, rules: Rules, *, without: int | None = None) -> Counts:
    """Over counted games. `without` is a player to leave out."""
    games = Game.objects.counted().exclude(player__in=unranked_players())
    games = games.filter(
        deal__number=number, deal__cells=rules.cells, deal__any_card=rules.any_card
    )
    wins = Q(status=Status.WON)
    return Counts(
        **(games.exclude(player=without) if without else games).aggregate(
            players=Count("player", distinct=True),
            won=Count("player", distinct=True, filter=wins),
            best_moves=Min("moves", filter=wins & Q(assisted=False)),
        )
    )


@api(schema.DEAL_COUNTS)
def view(request: HttpRequest, number: str) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    cells, any_card = request.GET.get("cells"), _switch(request, "any_card")
    keys = {"deal": int(number), "cells": as_number(cells) if cells else None, "any_card": any_card}
    player = current_player(request) if _switch(request, "others") else None
    counts = counts_of(int(number), read_order(keys).rules, without=player.pk if player else None)
    return json_response(counts._asdict())


def _switch(request: HttpRequest, key: str) -> bool:
    value = _SWITCH.get(request.GET.get(key, "").lower())
    if value is None:
        raise Refusal("malformed", _("“{key}” must be true or false.").format(key=key))
    return value
