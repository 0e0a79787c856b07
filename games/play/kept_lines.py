"""Practice that takes up a line which a browser played while its game moved on elsewhere.

The browser then sends the line's moves. What it reports of help, undos and time can only count
against a result, so it is believed.
"""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import limits
from games.core.json_input import optional, read_object
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.models import Deal, Game, Player
from games.models.game import ABANDONED_AFTER
from games.play import par, spoilers
from games.play.apply import CARRY, fresh_game
from games.play.dealing import admit_player
from games.play.messages import Command, milliseconds
from games.play.orders import Order, read_order
from games.play.state import Json, snapshot
from games.play.store import Request, settle_one

_ORDER_KEYS = ("deal", "board", "cells", "any_card", "autoplay")


@api("POST")
def keep(request: HttpRequest) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    data = read_object(request.body)
    order, carried = read_order({key: data.get(key) for key in _ORDER_KEYS}), _read_carried(data)
    if order.start is None:
        raise Refusal("malformed", _("Give “deal” or “board”."))
    spoilers.check_board(request, order.start)
    if optional(data, "check", bool):
        return json_response({"game": None})
    player = admit_player(request)
    deal = Deal.objects.holding(order.start, order.number)
    par.solve_soon(deal, player.pk)
    return json_response(snapshot(_store(player, deal, order, carried)))


def _read_carried(data: Json) -> Command:
    undos = optional(data, "undos", int) or 0
    if not 0 <= undos <= limits.MAX_EVENTS**2:  # one restart can undo every move
        raise Refusal("malformed", _("“undos” is not a possible number of undos."))
    detail = {"assisted": bool(optional(data, "assisted", bool)), "undos": undos}
    longest_ms = ABANDONED_AFTER // timedelta(milliseconds=1)
    return CARRY._replace(detail=detail, clock_ms=min(milliseconds(data, "clock_ms"), longest_ms))


@transaction.atomic
def _store(player: Player, deal: Deal, order: Order, carried: Command) -> Game:
    now = timezone.now()
    # A daily's cards are known by its date.
    daily = player.games.filter(deal=deal).exclude(daily=None).values_list("daily", flat=True)
    marks = {"player": player, "practice": True, "daily_id": daily.first()}
    game = fresh_game(deal, now, autoplay=order.autoplay_for(player), **marks)
    # No clock may show more than its game's age.
    game.created_at = now - timedelta(milliseconds=carried.clock_ms)
    game.save(force_insert=True)
    return settle_one(Request(game.id, player.pk, carried)).game or game
