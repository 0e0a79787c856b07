"""Copying a site between PostgreSQL and a SQLite file, which is the form of every backup.

The tables are made as the source's own migrations left them, so it may be of any release.
"""

import contextlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper as SqliteDatabase
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from tqdm import tqdm

_BATCH = 2000


def copy_out_of_postgresql(file: Path) -> None:
    """Copy one moment of the site into an empty file, without holding up writers."""
    with _postgresql() as source, _sqlite(file, "rw") as target, transaction.atomic(source.alias):
        _run(source, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _copy_site(source, target)


def copy_into_postgresql(file: Path) -> None:
    """Put a backup's tables in the place of the site's, in one transaction."""
    with _sqlite(file, "ro") as source, _postgresql() as target, transaction.atomic(target.alias):
        for model in _models(target):
            _run(target, f"DROP TABLE IF EXISTS {_table(target, model)} CASCADE")
        _copy_site(source, target, shows_progress=True)


def _postgresql() -> contextlib.AbstractContextManager[Database]:
    """A connection of its own, so that a long copy takes none of the players'."""
    database = connection.copy("transfer_postgresql")
    database.settings_dict["OPTIONS"].pop("pool", None)
    return _registered(database)


def _sqlite(file: Path, mode: str) -> contextlib.AbstractContextManager[Database]:
    address = f"{file.resolve().as_uri()}?mode={mode}"
    options = {**connection.settings_dict, "NAME": address, "OPTIONS": {}}
    return _registered(SqliteDatabase(options, "transfer_sqlite"))


@contextlib.contextmanager
def _registered(database: Database) -> Iterator[Database]:
    connections[database.alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[database.alias]


def _models(database: Database) -> list[type[Model]]:
    """One for each of the site's tables, as it is in this database."""
    loader = MigrationLoader(database)
    if unknown := loader.applied_migrations.keys() - loader.disk_migrations.keys():
        app, name = min(unknown)
        raise DatabaseError(f"the database is from a newer Eight Off, with {app}.{name}")
    state = loader.graph.make_state(list(loader.applied_migrations))
    models = [*state.apps.get_models(include_auto_created=True), MigrationRecorder.Migration]
    return [model for model in models if not model._meta.proxy]


def _copy_site(source: Database, target: Database, *, shows_progress: bool = False) -> None:
    models = _models(source)
    # Indexes and foreign keys are added as the editor closes, so the tables may fill in any order.
    with (
        target.schema_editor() as editor,
        tqdm(unit=" rows", delay=1, disable=None if shows_progress else True) as progress,
    ):
        for model in models:
            if not model._meta.auto_created:  # which comes with the model that it joins
                editor.create_model(model)
        for model in models:
            for count in _copy_rows(model, source, target):
                progress.update(count)
            if model._meta.auto_field and (last := _last_id(source, model)):
                _set_last_id(target, model, last)


def _copy_rows(model: type[Model], source: Database, target: Database) -> Iterator[int]:
    """Yields the size of each batch. Making a model of each row would take far longer."""
    fields = model._meta.local_concrete_fields
    columns = ", ".join(target.ops.quote_name(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {_table(target, model)} ({columns}) VALUES ({blanks})"
    stored = model._base_manager.using(source.alias).order_by()
    rows = stored.values_list(*(field.attname for field in fields)).iterator(_BATCH)
    with target.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            prepared = [
                [
                    field.get_db_prep_save(each, target)
                    for field, each in zip(fields, row, strict=True)
                ]
                for row in batch
            ]
            cursor.executemany(insert, prepared)
            yield len(batch)


def _last_id(database: Database, model: type[Model]) -> int:
    """It may be a deleted row's. A session can still name that, so it is never given again."""
    if database.vendor == "sqlite":
        counted = _run(
            database, "SELECT seq FROM sqlite_sequence WHERE name = %s", model._meta.db_table
        )
    else:
        counted = _run(
            database,
            "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))",
            _table(database, model),
            model._meta.pk.column,
        )
    highest = _run(database, f"SELECT max({model._meta.pk.column}) FROM {_table(database, model)}")
    return max(counted or 0, highest or 0)


def _set_last_id(database: Database, model: type[Model], last: int) -> None:
    if database.vendor == "sqlite":
        _run(database, "DELETE FROM sqlite_sequence WHERE name = %s", model._meta.db_table)
        _run(database, "INSERT INTO sqlite_sequence VALUES (%s, %s)", model._meta.db_table, last)
    else:
        setval = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
        _run(database, setval, _table(database, model), model._meta.pk.column, last)


def _table(database: Database, model: type[Model]) -> str:
    return database.ops.quote_name(model._meta.db_table)


def _run(database: Database, sql: str, *values: Any) -> Any:
    """Returns the first value of the answer, if there is one."""
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        row = cursor.fetchone() if cursor.description else None
    return row[0] if row else None
