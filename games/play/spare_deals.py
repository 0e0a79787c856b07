"""Deals that a browser keeps in hand, for New game with no network.

Drawing one stores no game. Its signed ticket names the game's id, so however often the browser
comes back with it, there is one game.
"""

import secrets
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.json_input import read_as, read_object
from games.core.refusal import Refusal, no_such_game
from games.core.responses import api, json_response
from games.engine import Rules
from games.models import Deal, Game, Player
from games.play import par, reserve, schema
from games.play.apply import fresh_game
from games.play.dealing import admit_player
from games.play.orders import Order, read_order
from games.play.ordinary import ordinary_game
from games.play.random_deals import numbers_dealt, random_deal
from games.play.state import Json, snapshot

_SALT = "spare deal"


class Ticket(NamedTuple):
    game_id: str
    number: int
    cells: int
    any_card: bool
    account: int | None  # a guest's ticket is good for whichever account they log in to
    drawn_at: float


@api(schema.DRAW_SPARES)
def draw(request: HttpRequest) -> HttpResponse:
    data = read_object(request.body or b"{}")
    order = read_order({key: data.get(key) for key in ("difficulty", "cells", "any_card")})
    count = read_as(schema.SpareOrder, data).count
    player = admit_player(request)
    hand = [_spare(player, each, order) for each in _unplayed(player, order, count or 1)]
    return json_response({"spares": hand} if count else hand[0])


@api(schema.PLAY_SPARE)
def play(request: HttpRequest) -> HttpResponse:
    sent = read_as(schema.SpareToPlay, read_object(request.body))
    order = read_order({"autoplay": sent.autoplay})
    ticket, held_ms = _read_ticket(sent.ticket), sent.held_ms or 0
    if ticket.account not in (None, request.user.pk):
        raise no_such_game()
    player = admit_player(request)
    game = player.games.filter(id=ticket.game_id).first() or _store(player, ticket, order, held_ms)
    return json_response(snapshot(game))


def _unplayed(player: Player, order: Order, count: int) -> list[Deal]:
    """Most deals in hand are never played, so they come from the reserve, at no cost in search."""
    numbers = reserve.numbers(order.rules, order.difficulty) - numbers_dealt(player, order.rules)
    chosen = secrets.SystemRandom().sample(list(numbers), min(count, len(numbers)))
    deals = [reserve.preview(order.rules, number) for number in chosen]
    return deals + [
        random_deal(player, order.rules, order.difficulty) for _ in range(count - len(deals))
    ]


def _spare(player: Player, found: Deal, order: Order) -> Json:
    assert found.number is not None
    now = timezone.now()
    if found.pk:
        game = ordinary_game(player, found, order)
    else:
        game = fresh_game(found, now, autoplay=order.autoplay_for(player), player=player)
    rules = Rules(found.cells, found.any_card)
    return {**snapshot(game), "ticket": write_ticket(game.id, found.number, rules, player)}


def write_ticket(game_id: str, number: int, rules: Rules, player: Player | None) -> str:
    account = player.user_id if player else None
    ticket = Ticket(
        game_id, number, rules.cells, rules.any_card, account, timezone.now().timestamp()
    )
    # A ticket's game may be waiting in a browser, so it must outlast a change of the secret key.
    return signing.dumps(ticket, key=settings.GENERATED_KEY, salt=_SALT)


def _read_ticket(text: str) -> Ticket:
    try:
        # A ticket that release 1.1 issued is signed with the secret key.
        others: list[str | bytes] = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
        return Ticket(*signing.loads(text, settings.GENERATED_KEY, _SALT, fallback_keys=others))
    except signing.BadSignature:
        raise Refusal("malformed", _("This site did not issue that ticket.")) from None


def _store(player: Player, ticket: Ticket, order: Order, held_ms: int) -> Game:
    dealt, _is_new = reserve.store(Rules(ticket.cells, ticket.any_card), ticket.number)
    if not dealt.solved:
        par.solve_soon(dealt, player.pk, patience=0)
    game = ordinary_game(player, dealt, order)
    game.id = ticket.game_id
    # Counted from the draw, so that games keep their order however their requests arrive.
    drawn_at = datetime.fromtimestamp(ticket.drawn_at, UTC)
    most_ms = (game.created_at - drawn_at).total_seconds() * 1000
    game.created_at = drawn_at + timedelta(milliseconds=min(held_ms, most_ms))
    try:
        with transaction.atomic():
            game.save(force_insert=True)
    except IntegrityError:  # another tab got there first, or another player
        if found := player.games.filter(id=game.id).first():
            return found
        raise no_such_game() from None
    return game
