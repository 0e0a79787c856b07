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
from games.core.json_input import read_as, read_object
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.models import Deal, Game, Player
from games.models.game import ABANDONED_AFTER
from games.play import par, schema, spoilers
from games.play.apply import CARRY, fresh_game
from games.play.dealing import admit_player
from games.play.messages import Command
from games.play.orders import Order, read_order
from games.play.state import snapshot
from games.play.store import Request, settle_one

_ORDER_KEYS = ("deal", "board", "cells", "any_card", "autoplay")


@api(schema.KEEP_LINE)
def keep(request: HttpRequest) -> HttpResponse:
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    data = read_object(request.body)
    order = read_order({key: data.get(key) for key in _ORDER_KEYS})
    sent = read_as(schema.KeptLine, data)
    if order.start is None:
        raise Refusal("malformed", _("Give “deal” or “board”."))
    spoilers.check_board(request, order.start)
    if sent.check:
        return json_response({"game": None})
    player = admit_player(request)
    deal = Deal.objects.holding(order.start, order.number)
    par.solve_soon(deal, player.pk)
    return json_response(snapshot(_store(player, deal, order, _carried(sent))))


def _carried(sent: schema.KeptLine) -> Command:
    detail = {"assisted": bool(sent.assisted), "undos": sent.undos or 0}
    longest_ms = ABANDONED_AFTER // timedelta(milliseconds=1)
    return CARRY._replace(detail=detail, clock_ms=min(sent.clock_ms or 0, longest_ms))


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
