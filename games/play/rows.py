"""The queries on the path of a move: a fixed few for a whole batch.

They are plain SQL because building one ORM query costs as much as applying ten moves.
"""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from operator import attrgetter
from typing import Any

from django.db.backends.utils import CursorWrapper
from django.db.models import DateTimeField

from games.models import Deal, Event, Game
from games.play.apply import Entry

# What a move changes, apart from what seldom changes and is indexed: naming an indexed column in
# an UPDATE makes SQLite rewrite the index.
PROGRESS = (
    *("version", "board", "cursor", "redoable", "moves", "undos"),
    *("clock_ms", "on_screen", "touched_at"),
)
MARKS = tuple(
    field.attname
    for field in Game._meta.fields
    if not (field.primary_key or field.is_relation or field.attname in PROGRESS)
)

_GAME = tuple(field.attname for field in Game._meta.fields)
_DEAL = tuple(field.attname for field in Deal._meta.fields)
_SELECT = ", ".join([*(f'g."{name}"' for name in _GAME), *(f'd."{name}"' for name in _DEAL)])
_INSERT = 'INSERT INTO games_event ("{}") VALUES ({})'.format(
    '", "'.join(Entry._fields), ", ".join(["%s"] * len(Entry._fields))
)


def lock_games(cursor: CursorWrapper, ids: Sequence[str]) -> dict[str, Game]:
    # Locking in one order keeps two processes from deadlocking. SQLite locks the whole database.
    lock = "ORDER BY g.id FOR UPDATE OF g" if cursor.db.features.has_select_for_update else ""
    cursor.execute(
        f"SELECT {_SELECT} FROM games_game g JOIN games_deal d ON d.id = g.deal_id "
        f"WHERE g.id IN ({', '.join(['%s'] * len(ids))}) {lock}",
        ids,
    )
    return {game.id: game for game in map(_read_game, cursor.fetchall())}


def stored_commands(
    cursor: CursorWrapper, commands: Sequence[tuple[str, str | None]]
) -> set[tuple[str, str | None]]:
    """Which of these (game id, command id) pairs the log already holds."""
    if not commands:
        return set()
    cursor.execute(
        f"WITH asked (game, command) AS (VALUES {', '.join(['(%s, %s)'] * len(commands))}) "
        "SELECT game, command FROM asked WHERE EXISTS "
        "(SELECT 1 FROM games_event WHERE game_id = game AND command_id = command)",
        [value for pair in commands for value in pair],
    )
    return set(cursor.fetchall())


def insert_events(cursor: CursorWrapper, entries: Sequence[Entry]) -> None:
    rows = [e._replace(detail=json.dumps(e.detail)) if e.detail else e for e in entries]
    _write(cursor, _INSERT, Entry._fields, rows)


def update_games(cursor: CursorWrapper, games: Sequence[Game], names: tuple[str, ...]) -> None:
    _write(cursor, _update(names), names, list(map(attrgetter(*names, "id"), games)))


def _read_game(row: Sequence[Any]) -> Game:
    values = list(row[: len(_GAME)])
    for place in _places_of_times(_GAME):
        if values[place] and values[place].tzinfo is None:  # SQLite stores UTC, and does not say so
            values[place] = values[place].replace(tzinfo=UTC)
    game = Game.from_db("default", _GAME, values)
    game._state.fields_cache["deal"] = Deal.from_db("default", _DEAL, row[len(_GAME) :])
    return game


def _write(
    cursor: CursorWrapper, sql: str, names: tuple[str, ...], rows: Sequence[Sequence[Any]]
) -> None:
    if not rows:
        return
    values = [list(row) for row in rows]
    adapted: dict[datetime, Any] = {}  # a batch has one time, as a rule
    for place in _places_of_times(names):
        for row in values:
            if row[place] not in adapted:
                adapted[row[place]] = cursor.db.ops.adapt_datetimefield_value(row[place])
            row[place] = adapted[row[place]]
    cursor.executemany(sql, values)


@cache
def _update(names: tuple[str, ...]) -> str:
    changes = ", ".join(f'"{name}" = %s' for name in names)
    return f"UPDATE games_game SET {changes} WHERE id = %s"


@cache
def _places_of_times(names: tuple[str, ...]) -> list[int]:
    fields = (*Game._meta.fields, *Event._meta.fields)
    times = {field.attname for field in fields if isinstance(field, DateTimeField)}
    return [place for place, name in enumerate(names) if name in times]
