"""Keeping processes out of each other's way."""

import contextlib
import sqlite3
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from eightoff_site.ops import backups, private_files


def try_lock(file: Path, *, like: Path | None = None) -> sqlite3.Connection | None:
    """A lock that lasts until it is closed or its process dies. None if another holds it.

    The file is an empty database, so the lock works wherever SQLite does.
    """
    private_files.create(file, like=like)
    private_files.close_to_others(file)  # whoever can read it can hold it
    lock = sqlite3.connect(file, timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return lock


def claim_sqlite_site() -> None:
    """Be the one process that serves, migrates or restores this database, until it exits."""
    if connection.vendor == "sqlite":
        _claim(backups.database_file().resolve())


@cache  # which keeps the lock open
def _claim(database: Path) -> sqlite3.Connection:
    try:
        lock = try_lock(Path(f"{database}.lock"), like=database)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot use {database}: {backups.cause(error)}") from None
    if lock is None:
        raise CommandError(f"The site at {database} is already running. Stop it first.")
    return lock


def refuse_if_open_elsewhere() -> None:
    """Stop if a program that takes no lock has the database open, such as a server of 1.1.0."""
    if connection.vendor != "sqlite":
        return
    connection.close()
    file = backups.database_file()
    try:
        with backups.opened(file) as database:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CommandError(
                f"A server or another program has {file} open. Stop it first."
            ) from None


@contextlib.contextmanager
def one_machine_at_a_time() -> Iterator[None]:
    """Machines that start together on PostgreSQL must not all migrate."""
    if connection.vendor != "postgresql":
        yield
        return
    # Not from the pool, which would hide the reason for a failure behind a time-out.
    with (
        connection.wrap_database_errors,
        connection.Database.connect(**connection.get_connection_params()) as holder,  # type: ignore[attr-defined]
    ):
        holder.autocommit = True
        holder.execute("SELECT pg_advisory_lock(8)")
        yield
