"""What the server sends about a game."""

from datetime import UTC, datetime
from typing import Any

from games.core import features
from games.core.refusal import Refusal
from games.engine import SUITS, Position, is_dead_end
from games.engine.cards import CODES, DECK, Card
from games.engine.legality import legal_moves
from games.models import Game
from games.play import clock, kinds
from games.play.log import steps_in_reach

Json = dict[str, Any]

_code_of = dict[Card | None, str](zip(DECK, CODES, strict=True)).get  # None for a free cell


def envelope(
    game: Game | None, *, reply_to: str | None = None, refusal: Refusal | None = None
) -> Json:
    return {
        "type": "state",
        "reply_to": reply_to,
        "error": refusal and refusal.as_json(),
        "game": game and describe(game),
    }


def heartbeat(game: Game) -> Json:
    return {"type": "presence", "version": game.version, **_clock(game)}


def moved(game: Game, reply_to: str | None) -> Json:
    """The short reply to a move: only what a client cannot work out from the rules."""
    unforeseen = {"version": game.version, "dead_end": is_dead_end(game.position), **_clock(game)}
    unforeseen |= kinds.of(game).describe(game)
    return {"type": "moved", "reply_to": reply_to, "error": None, "game": unforeseen}


def describe(game: Game) -> Json:
    deal, position, is_open = game.deal, game.position, not game.final
    kind = kinds.of(game)
    legal = legal_moves(position) if is_open else {}
    state = {
        "id": game.id,
        "kind": game.kind,
        "version": game.version,
        "status": game.status,
        "final": game.final,
        "ending": game.ending or None,
        "deal": deal.number,
        **describe_position(position),
        "legal": dict(zip(legal, map(_code_of, legal.values()), strict=True)),
        "any_card": deal.any_card,
        "autoplay": game.autoplay,
        "light": game.light,
        "moves": game.moves,
        "undos": game.undos,
        **_clock(game),
        "can_pause": is_open and not kind.clock_never_stops,
        "replaceable": is_open and kind.resigned_by_new_game,
        "can_undo": is_open and game.cursor > 0,
        "can_redo": is_open and game.redoable > 0,
        "can_finish": is_open and position.only_needs_sending_home,
        "dead_end": is_open and is_dead_end(position, legal),
        "started": game.started,
        "assisted": game.assisted,
        "practice": game.practice,
        "daily": game.daily_id and game.daily_id.isoformat(),
        "ranked": game.ranked,
        "solved": deal.solved,
        "winnable": deal.winnable,
        "difficulty": deal.difficulty or None,
        "par": deal.par,
        "par_proved": deal.par_proved if deal.solved else None,
    }
    for feature in features.switched_on:
        if feature.describe:
            state |= feature.describe(game)
    return state | kind.describe(game)


def snapshot(game: Game) -> Json:
    """The state, and all that a page needs to undo and redo by itself."""
    line = {
        "start": describe_position(game.deal.start),
        "steps": [f"{step.move} {step.auto}".strip() for step in steps_in_reach(game)],
        "cursor": game.cursor,
    }
    return {"game": describe(game), "line": line}


def describe_position(position: Position) -> Json:
    return {
        "columns": [[*map(_code_of, column)] for column in position.columns],
        "cells": [*map(_code_of, position.cells)],
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
    }


def _clock(game: Game) -> Json:
    now = datetime.now(UTC)
    return {"clock_ms": clock.reading(game, now), "clock_running": clock.is_running(game, now)}
