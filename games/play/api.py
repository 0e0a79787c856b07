"""Dealing, state and commands over HTTP."""

from collections.abc import Callable
from concurrent.futures import Future

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie

from games.core import limits, live, queues
from games.core.json_input import read_object
from games.core.refusal import Refusal, no_such_game, only_watching
from games.core.responses import api, json_response
from games.models import Game
from games.play import par, schema
from games.play.dealing import new_game
from games.play.lookup import game_to_show, owns, visible_game
from games.play.messages import NEED_THE_SOLVER, Command, Message, Unreadable, read_message
from games.play.orders import read_order
from games.play.state import envelope, snapshot
from games.play.store import Outcome, Request, settle_one

# Starts the search that a hint or a rewind needs.
Consult = Callable[[Game, Command], Future[Command]]


@api(schema.DEAL)
def deal(request: HttpRequest) -> HttpResponse:
    data = read_object(request.body or b"{}")
    if "board" in data:
        limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    return json_response(envelope(new_game(request, read_order(data))))


@api(schema.STATE)
def state(request: HttpRequest, game_id: str) -> HttpResponse:
    game = visible_game(request, game_id)
    par.solve_soon(game.deal, game.player_id)
    return json_response(envelope(game))


@ensure_csrf_cookie
@api(schema.LINE)
def line(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_to_show(request, game_id)
    if game is None or not owns(request, game):
        raise no_such_game()
    return json_response(snapshot(game))


@api(schema.COMMANDS)
def commands(request: HttpRequest, game_id: str, consult: Consult) -> HttpResponse:
    game = visible_game(request, game_id)
    message = read_message(request.body)
    try:
        outcome = _settle(request, game, message, consult)
    except Refusal as refusal:
        outcome = Outcome(message, game, refusal)
    if outcome.news:
        live.announce(game.id)
    # A full queue is the game's answer to a command: sending it again unchanged is not the cure.
    failed = outcome.refusal if outcome.refusal and outcome.refusal.code != "busy" else None
    return json_response(outcome.reply(), failed.status if failed else 200)


def _settle(request: HttpRequest, game: Game, message: Message, consult: Consult) -> Outcome:
    if not owns(request, game):
        raise only_watching()
    limits.COMMANDS.charge(game.player_id)
    if isinstance(message, Unreadable):
        raise message.refusal
    if isinstance(message, Command) and message.do in NEED_THE_SOLVER:
        message = queues.wait_for(consult(game, message))
    return settle_one(Request(game.id, game.player_id, message))
