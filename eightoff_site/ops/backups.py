"""Copies of a SQLite site, and the way back from one."""

from __future__ import annotations

import contextlib
import os
import shutil
import sqlite3
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

Migrations = set[tuple[str, str]]


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def safety_copy_path(occasion: str) -> Path:
    folder().mkdir(exist_ok=True)
    return folder() / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"


def write_backup(target: Path, *, only_if_sound: bool = False) -> None:
    """Copy one moment of the database, without holding up writers. No half copy is ever left."""
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        draft.touch(mode=0o600)
        with _opened(database_file()) as source, _opened(draft) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one whole file, with no log beside it
            if only_if_sound and copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the database is damaged")
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise CommandError(f"Could not write the backup {target}: {_cause(error)}") from None


def holds_a_site(file: Path) -> bool:
    """Any command that is run on the wrong folder leaves a database there, with no tables."""
    if not file.exists():
        return False
    try:
        with _opened(file) as database:
            return bool(database.execute("PRAGMA table_info(games_game)").fetchall())
    except sqlite3.Error as error:
        raise CommandError(f"Could not read {file}: {error}") from None


def check_backup(file: Path) -> Migrations:
    """Return the migrations that a sound backup has had. Refuse any other file."""
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    try:
        with _opened(file, "ro") as backup:
            applied: Migrations = set(backup.execute("SELECT app, name FROM django_migrations"))
            backup.execute("SELECT 1 FROM games_event LIMIT 1")
            (soundness,) = backup.execute("PRAGMA integrity_check(1)").fetchone()
    except (sqlite3.Error, UnicodeError) as error:
        raise CommandError(f"{file} is not a whole Eight Off backup ({error}).") from None
    if soundness != "ok":
        raise CommandError(f"{file} is damaged: {soundness}")
    if applied - known_migrations():
        raise CommandError(f"{file} is from a newer Eight Off. Upgrade, then restore it.")
    return applied


def known_migrations() -> Migrations:
    return set(MigrationLoader(None).disk_migrations)


def put_in_place(file: Path) -> Path | None:
    """Make a checked backup the site's database. Returns where the one that it replaced went."""
    live = database_file()
    _refuse_if_in_use(live)
    draft = live.with_name(f"{live.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with _opened(file, "ro") as source, _opened(draft) as copy:
            source.backup(copy)
        # Moved, not copied through SQLite: the reason for restoring may be that it is damaged.
        kept = safety_copy_path("restore") if live.exists() else None
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live}{suffix}")).exists():
                shutil.move(part, f"{kept}{suffix}") if kept else part.unlink()
        draft.replace(live)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not restore {file}: {_cause(error)}") from None
    return kept


def _refuse_if_in_use(live: Path) -> None:
    """A server keeps a connection open all the while, so it shows as a lock."""
    try:
        with _opened(live) as database:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CommandError("The site is running. Stop it, then restore.") from None


def _opened(file: Path, mode: str = "rw") -> contextlib.closing[sqlite3.Connection]:
    address = f"{file.resolve().as_uri()}?mode={mode}"
    return contextlib.closing(sqlite3.connect(address, uri=True, timeout=1))


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
