"""The queries on the path of a move: a fixed few for a whole batch.

They are plain SQL because building one ORM query costs as much as applying ten moves. PostgreSQL
writes a batch in one statement. SQLite is quicker running one prepared statement for each row.
"""

import json
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from operator import attrgetter
from typing import Any

from django.db.backends.utils import CursorWrapper
from django.db.models import DateTimeField

from games.core import bulk
from games.models import Deal, Event, Game
from games.play.apply import Entry

# The value of every column of a game, and then of its deal.
Row = tuple[Any, ...]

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
_ID = _GAME.index("id")
_GAME_TIMES = [at for at, field in enumerate(Game._meta.fields) if isinstance(field, DateTimeField)]
_values_of_game, _values_of_deal = attrgetter(*_GAME), attrgetter(*_DEAL)
_EVENT = ", ".join(f'"{name}"' for name in Entry._fields)
_INSERT = f"INSERT INTO games_event ({_EVENT})"


def row_of(game: Game) -> Row:
    return _values_of_game(game) + _values_of_deal(game.deal)


def game_of(row: Row) -> Game:
    game = Game.from_db("default", _GAME, row[: len(_GAME)])
    game.deal = Deal.from_db("default", _DEAL, row[len(_GAME) :])
    return game


def lock_rows(cursor: CursorWrapper, ids: Sequence[str]) -> dict[str, Row]:
    # Locking in one order keeps two processes from deadlocking. SQLite locks the whole database.
    lock = "ORDER BY g.id FOR UPDATE OF g" if cursor.db.features.has_select_for_update else ""
    return {row[_ID]: row for row in _read_rows(cursor, ids, lock)}


def read_games(cursor: CursorWrapper, ids: Sequence[str]) -> dict[str, Game]:
    return {row[_ID]: game_of(row) for row in _read_rows(cursor, ids)}


def is_stored(cursor: CursorWrapper, game_id: str, command_id: str) -> bool:
    cursor.execute(
        "SELECT 1 FROM games_event WHERE game_id = %s AND command_id = %s", [game_id, command_id]
    )
    return cursor.fetchone() is not None


def open_games_of_deal(cursor: CursorWrapper, player: int, deal: int) -> list[tuple[str, str]]:
    """The id and kind of each that is not practice."""
    # The sum keeps the search off the deal's index: everyone plays a daily's deal.
    cursor.execute(
        'SELECT id, kind FROM games_game WHERE player_id = %s AND NOT "final" '
        "AND deal_id + 0 = %s AND NOT practice",
        [player, deal],
    )
    return list(cursor.fetchall())


def insert_events(cursor: CursorWrapper, entries: Sequence[Entry]) -> None:
    if not entries:
        return
    if cursor.db.vendor == "postgresql":
        given, values = bulk.given(cursor, "games_event", Entry._fields, entries)
        cursor.execute(f"{_INSERT} SELECT {_EVENT} FROM {given}", [values])
    else:
        slots = ", ".join(["%s"] * len(Entry._fields))
        rows = [e._replace(detail=json.dumps(e.detail)) if e.detail else e for e in entries]
        _for_each(cursor, f"{_INSERT} VALUES ({slots})", Entry._fields, rows)


def update_games(cursor: CursorWrapper, games: Sequence[Game], names: tuple[str, ...]) -> None:
    if not games:
        return
    rows = list(map(attrgetter(*names, "id"), games))
    if cursor.db.vendor == "postgresql":
        changes = ", ".join(f'"{name}" = given."{name}"' for name in names)
        given, values = bulk.given(cursor, "games_game", (*names, "id"), rows)
        # Naming the ids again tells the planner how few they are.
        cursor.execute(
            f"UPDATE games_game g SET {changes} FROM {given} "
            "WHERE g.id = given.id AND g.id = ANY(%s)",
            [values, [game.id for game in games]],
        )
    else:
        changes = ", ".join(f'"{name}" = %s' for name in names)
        _for_each(cursor, f"UPDATE games_game SET {changes} WHERE id = %s", names, rows)


@cache
def _select(times_as_text: bool) -> str:
    columns = [*(f'g."{name}"' for name in _GAME), *(f'd."{name}"' for name in _DEAL)]
    for place in _GAME_TIMES if times_as_text else ():
        columns[place] += " || 'Z'"  # SQLite stores UTC, and does not say so
    return f"SELECT {', '.join(columns)} FROM games_game g JOIN games_deal d ON d.id = g.deal_id"


def _read_rows(cursor: CursorWrapper, ids: Sequence[str], lock: str = "") -> list[Row]:
    times_as_text = cursor.db.vendor == "sqlite"
    cursor.execute(
        f"{_select(times_as_text)} WHERE g.id IN ({', '.join(['%s'] * len(ids))}) {lock}", ids
    )
    rows: list[Row] = cursor.fetchall()
    return [*map(_with_times_read, rows)] if times_as_text else rows


def _with_times_read(row: Row) -> Row:
    values = list(row)
    for place in _GAME_TIMES:
        values[place] = values[place] and datetime.fromisoformat(values[place])
    return tuple(values)


def _for_each(
    cursor: CursorWrapper, sql: str, names: tuple[str, ...], rows: Sequence[Sequence[Any]]
) -> None:
    values = [list(row) for row in rows]
    adapted: dict[datetime, Any] = {}  # a batch has one time, as a rule
    for place in _places_of_times(names):
        for row in values:
            if row[place] not in adapted:
                adapted[row[place]] = cursor.db.ops.adapt_datetimefield_value(row[place])
            row[place] = adapted[row[place]]
    cursor.executemany(sql, values)


@cache
def _places_of_times(names: tuple[str, ...]) -> list[int]:
    fields = (*Game._meta.fields, *Event._meta.fields)
    times = {field.attname for field in fields if isinstance(field, DateTimeField)}
    return [place for place, name in enumerate(names) if name in times]
