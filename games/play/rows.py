"""The queries on the path of a move: a fixed few for a whole batch."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from django.db import connections
from django.db.models import Model

from games.models import Event, Game
from games.play.apply import Entry

# What a move changes, apart from what seldom changes and is indexed: naming an indexed column in
# an UPDATE makes SQLite rewrite the index.
PROGRESS = (
    *("version", "board", "cursor", "redoable", "moves", "undos"),
    *("clock_ms", "on_screen", "touched_at"),
)
MARKS = ("autoplay", "light", "assisted", "started", "status", "ending", "final", "ended_at")
marks_of = attrgetter(*MARKS)


def lock_games(ids: Sequence[str]) -> dict[str, Game]:
    # Locking in one order keeps two processes from deadlocking. SQLite locks the whole database.
    games = Game.objects.select_for_update(of=["self"]).select_related("deal").order_by("id")
    return {game.id: game for game in games.filter(id__in=ids)}


def stored_commands(commands: Sequence[tuple[str, str | None]]) -> set[tuple[str, str | None]]:
    """Which of these (game id, command id) pairs the log already holds."""
    if not commands:
        return set()
    with connections["default"].cursor() as cursor:
        cursor.execute(
            f"WITH asked (game, command) AS (VALUES {', '.join(['(%s, %s)'] * len(commands))}) "
            "SELECT game, command FROM asked WHERE EXISTS "
            "(SELECT 1 FROM games_event WHERE game_id = game AND command_id = command)",
            [value for pair in commands for value in pair],
        )
        return set(cursor.fetchall())


def stored_hint(game: Game, command_id: str | None) -> object:
    hints = Event.objects.filter(game=game, command_id=command_id, do="hint")
    return hints.values_list("detail", flat=True).first()


def insert_events(entries: Sequence[Entry]) -> None:
    columns = ", ".join(f'"{name}"' for name in Entry._fields)
    slots = ", ".join(["%s"] * len(Entry._fields))
    _write(f"INSERT INTO games_event ({columns}) VALUES ({slots})", Event, Entry._fields, entries)


def update_games(games: Sequence[Game], names: Sequence[str]) -> None:
    settings = ", ".join(f'"{name}" = %s' for name in names)
    names = [*names, "id"]
    rows = list(map(attrgetter(*names), games))
    _write(f"UPDATE games_game SET {settings} WHERE id = %s", Game, names, rows)


def _write(
    sql: str, model: type[Model], names: Sequence[str], rows: Sequence[Iterable[Any]]
) -> None:
    if not rows:
        return
    database = connections["default"]
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    values = [
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(sql, values)
