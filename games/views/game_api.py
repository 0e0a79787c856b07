"""Dealing, state and commands over HTTP."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games import limits, live
from games.analysis import advice, par, pool
from games.dealing.new_game import new_game
from games.dealing.order import read_order
from games.json_input import read_object
from games.models import Game
from games.play.lookup import owns, visible_game
from games.play.messages import NEED_THE_SOLVER, Command, Message, Unreadable, read_message
from games.play.state import envelope
from games.play.store import Outcome, Request, settle_one
from games.players import ensure_player
from games.refusal import Refusal, only_watching
from games.views.responses import api, json_response


@api("POST")
def deal(request: HttpRequest) -> HttpResponse:
    limits.GAMES_PER_ADDRESS.charge(limits.address_of(request))
    order = read_order(read_object(request.body or b"{}"))
    player = ensure_player(request)
    limits.GAMES_PER_PLAYER.charge(player.pk)
    return json_response(envelope(new_game(player, order)))


@api("GET")
def state(request: HttpRequest, game_id: str) -> HttpResponse:
    game = visible_game(request, game_id)
    par.solve_soon(game.deal, game.player_id)
    return json_response(envelope(game))


@api("POST")
def commands(request: HttpRequest, game_id: str) -> HttpResponse:
    game = visible_game(request, game_id)
    message = read_message(request.body)
    try:
        outcome = _settle(request, game, message)
    except Refusal as refusal:
        outcome = Outcome(message, game, refusal)
    if outcome.news:
        live.announce(game.id)
    # A full queue is the game's answer to a command: sending it again unchanged is not the cure.
    failed = outcome.refusal if outcome.refusal and outcome.refusal.code != "busy" else None
    return json_response(outcome.reply(), failed.status if failed else 200)


@api("GET")
def verdict(request: HttpRequest, game_id: str) -> HttpResponse:
    game = visible_game(request, game_id)
    if not game.light:
        raise Refusal("forbidden", _("Switch the light on first. It marks the game assisted."))
    found = pool.wait_for(advice.verdict_on(game))
    return json_response({"version": game.version, "verdict": found})


def _settle(request: HttpRequest, game: Game, message: Message) -> Outcome:
    if not owns(request, game):
        raise only_watching()
    limits.COMMANDS.charge(game.player_id)
    if isinstance(message, Unreadable):
        raise message.refusal
    if isinstance(message, Command) and message.do in NEED_THE_SOLVER:
        message = pool.wait_for(advice.consult(game, message))
    return settle_one(Request(game.id, game.player_id, message))
