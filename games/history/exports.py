"""A player's games as CSV and JSON, a few at a time, so that any number fits in memory."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import tzinfo
from typing import Any

import orjson

from games.core import records, tokens
from games.engine import format_board
from games.history import columns
from games.history.queries import games_of, in_full
from games.models import Event, Game, Player
from games.play.log import standing_steps

COLUMNS = (
    *("id", "played_at", "dealt_at", "ended_at", "deal", "daily", "cells", "any_card"),
    *("difficulty", "status", "ending", "final", "moves", "par", "par_proved", "over_par"),
    *("undos", "seconds", "assisted", "practice", "ranked", "void", "void_reason", "kind"),
    *("starred", "note"),
)
_EVENT_FIELDS = ("version", "do", "move", "auto", "detail", "at", "clock_ms", "cursor")
_TOKEN_FIELDS = ("name", "can_play", "created_at", "used_at")
_GAMES_AT_ONCE = 200
_EVENTS_AT_ONCE = 4000


def as_csv(player: Player | None, zone: tzinfo) -> Iterator[bytes]:
    return columns.as_csv(_batches(player, with_events=False), COLUMNS, zone)


def as_json(player: Player | None, zone: tzinfo) -> Iterator[bytes]:
    yield b'{"format": 1, "player": %b, "games": [' % orjson.dumps(_profile(player))
    separator = b"\n"
    for games in _batches(player, with_events=True):
        rows = (columns.summary(game, COLUMNS, zone) | play for game, play in with_play(games))
        yield separator + b",\n".join(map(orjson.dumps, rows))
        separator = b",\n"
    yield b"\n]"
    for added in [each.exported(player) for each in records.kept()] if player else []:
        for key, value in added.items():
            yield b",\n%b: %b" % (orjson.dumps(key), orjson.dumps(value))
    yield b"}\n"


def with_play(games: list[Game]) -> Iterator[tuple[Game, dict[str, Any]]]:
    """Each game with all that it takes to replay it: its board, its line and its log."""
    for first in range(0, len(games), _GAMES_AT_ONCE):
        some = games[first : first + _GAMES_AT_ONCE]
        logs = _logs_of(some)
        yield from ((game, _play_of(game, logs[game.id])) for game in some)


def _batches(player: Player | None, *, with_events: bool) -> Iterator[list[Game]]:
    """No query stays open between batches, however slowly the download goes."""
    lengths = list(games_of(player).order_by("created_at", "id").values_list("id", "version"))
    ids: list[str] = []
    events = 0
    for place, (game_id, version) in enumerate(lengths, 1):
        ids.append(game_id)
        events += version if with_events else 0
        if len(ids) == _GAMES_AT_ONCE or events >= _EVENTS_AT_ONCE or place == len(lengths):
            if games := in_full(ids):
                yield games
            ids, events = [], 0


def _profile(player: Player | None) -> dict[str, Any] | None:
    if player is None:
        return None
    user = player.user
    return {
        "username": user and user.username,
        "email": (user and user.email) or None,
        "guest_name": player.guest_name or None,
        "since": player.created_at,
        "anonymous": player.anonymous,
        "settings": player.preferences,
        "bot": bool(user and user.is_bot),
        "tokens": list(tokens.held_by(user).values(*_TOKEN_FIELDS)) if user else [],
    }


def _logs_of(games: list[Game]) -> dict[str, list[Any]]:
    events = Event.objects.filter(game__in=games).order_by("game_id", "version")
    logs = defaultdict(list)
    for event in events.values_list(*_EVENT_FIELDS, "game_id", named=True):
        logs[event.game_id].append(event)
    return logs


def _play_of(game: Game, log: list[Any]) -> dict[str, Any]:
    log = log[: game.version]  # the game may have moved on since it was read
    steps = standing_steps(game, log)
    return {
        "board": format_board(game.deal.start),
        "autoplay_at_deal": game.autoplay_at_deal,
        "line": " ".join(f"{step.move} {step.auto}" for step in steps).split(),
        "events": [dict(zip(_EVENT_FIELDS, event, strict=False)) for event in log],
    }
