"""Reading a request to open or change a race, whether it came as JSON or from a form."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.json_input import optional, required
from games.core.limits import address_of
from games.core.names import named_player
from games.core.players import current_player
from games.core.refusal import Refusal
from games.play.orders import read_order
from games.races import limits, lobby, snapshot
from games.races.constants import no_such_race

NAMES = ("join", "leave", "start", "remove", "sit-out", "rematch")


def open_race(request: HttpRequest, data: dict[str, Any]) -> str:
    order = read_order({key: data.get(key) for key in ("difficulty", "cells", "any_card")})
    public, name = optional(data, "public", bool), optional(data, "name", str)
    limits.RACES_PER_ADDRESS.charge(address_of(request))
    player = named_player(request, name)
    limits.RACES_PER_PLAYER.charge(player.pk)
    return lobby.open_race(
        player,
        difficulty=order.difficulty or "",
        cells=order.rules.cells,
        any_card=order.rules.any_card,
        public=bool(public),
    ).id


def perform(request: HttpRequest, race_id: str, action: str, data: dict[str, Any]) -> str:
    """Returns the id of the race that the caller should see next."""
    if snapshot.read(race_id) is None:
        raise no_such_race()
    joins = action == "join"
    player = (
        named_player(request, optional(data, "name", str)) if joins else current_player(request)
    )
    if player is None:
        raise Refusal("forbidden", _("You are not in this race."))
    limits.RACE_CHANGES.charge(player.pk)
    match action:
        case "join":
            lobby.join(race_id, player)
        case "leave":
            lobby.leave(race_id, player)
        case "start":
            lobby.start(race_id, player)
        case "sit-out":
            lobby.sit_out(race_id, player)
        case "remove":
            lobby.remove(race_id, player, required(data, "seat", int))
        case "rematch":
            return lobby.rematch(race_id, player, if_free=bool(optional(data, "if_free", bool)))
    return race_id
