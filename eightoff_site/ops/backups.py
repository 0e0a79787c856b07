"""Writing and checking backups. Each is one SQLite file, whichever database the site is on."""

import contextlib
import hashlib
import os
import secrets
import shutil
import sqlite3
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.text import slugify

from eightoff_site.ops import private_files, transfer

Migrations = set[tuple[str, str]]

STAMP = "%Y%m%d-%H%M%S-%f"
_USUAL_DATABASE = "eightoff.sqlite3"
_SPARE_BYTES = 16 << 20


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def database_name() -> str:
    """Tells apart the databases that share a data folder, even once that folder has moved."""
    if connection.vendor != "sqlite":
        named = connection.settings_dict
        name = named["NAME"] or named["OPTIONS"]["service"]
        return f"postgres://{named['HOST']}:{named['PORT'] or 5432}/{name}"
    if database_file() == Path(settings.DATA_DIR, _USUAL_DATABASE):  # which may be a link
        return _USUAL_DATABASE
    file, data = database_file().resolve(), Path(settings.DATA_DIR).resolve()
    return str(file.relative_to(data) if file.is_relative_to(data) else file)


def database_place() -> str:
    """For a message. It has no password."""
    return str(database_file()) if connection.vendor == "sqlite" else database_name()


def folder() -> Path:
    """`backups/` is for a data folder's first database. Any other has a folder inside that."""
    top, name = Path(settings.DATA_DIR, "backups"), database_name()
    if name == _first_database():
        return top
    return top / f"{slugify(Path(name).stem)}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def make_folder() -> Path:
    if not _first_database_mark().exists():
        _mark_first_database()
    private_files.create_folder(Path(settings.DATA_DIR, "backups"))
    private_files.create_folder(folder())
    return folder()


def _first_database() -> str:
    try:
        return _first_database_mark().read_text()
    except FileNotFoundError:
        has_usual = Path(settings.DATA_DIR, _USUAL_DATABASE).exists()
        return _USUAL_DATABASE if has_usual else database_name()


def _mark_first_database() -> None:
    draft = _draft_of(_first_database_mark())
    try:
        private_files.create(draft)
        draft.write_text(_first_database())
        draft.replace(_first_database_mark())
    finally:
        draft.unlink(missing_ok=True)


def _first_database_mark() -> Path:
    return Path(settings.DATA_DIR, "first_database")


def safety_copy_path(occasion: str) -> Path:
    return make_folder() / f"before-{occasion}-{timezone.now():{STAMP}}.sqlite3"


def free_bytes() -> int:
    """On the disk that the backups go to."""
    return shutil.disk_usage(folder() if folder().exists() else settings.DATA_DIR).free


def room_needed() -> int:
    """For a backup, with some to spare: one that took the last of the disk would stop play."""
    if connection.vendor == "sqlite":
        return 2 * database_file().stat().st_size + _SPARE_BYTES
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return 2 * int(cursor.fetchone()[0]) + _SPARE_BYTES


def check_room() -> None:
    if free_bytes() < room_needed():
        raise CommandError(f"The disk of {folder()} is too full for a backup.")


def write_backup(target: Path, *, only_if_sound: bool = False) -> None:
    """Copy one moment of the database, without holding up writers. No half copy is ever left."""
    draft = _draft_of(target)
    try:
        if target.parent == folder():
            private_files.create(draft)
        else:  # it belongs to whoever asked for it, even if that is root
            draft.touch(mode=0o600, exist_ok=False)
        if connection.vendor == "sqlite":
            with opened(database_file()) as source, opened(draft) as copy:
                source.backup(copy)
        else:
            transfer.copy_out_of_postgresql(draft)
        with opened(draft) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # one whole file, with no log beside it
            if only_if_sound and copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the database is damaged")
            if only_if_sound and not _has_games_table(copy):
                raise sqlite3.DatabaseError("the database is empty")
        draft.replace(target)
    except (OSError, sqlite3.Error, Error) as error:
        raise CommandError(f"Could not write the backup {target}: {cause(error)}") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _draft_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.{secrets.token_hex(4)}.part")


def holds_a_site() -> bool:
    """Any command that is run on the wrong folder leaves a database there, with no tables."""
    if connection.vendor != "sqlite":
        return "games_game" in connection.introspection.table_names()
    if not (file := database_file()).exists():
        return False
    try:
        with opened(file) as database:
            return _has_games_table(database)
    except sqlite3.Error as error:
        raise CommandError(
            f"Could not read {file}: {error}\nIf it is damaged, use eightoff restore."
        ) from None


def _has_games_table(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA table_info(games_game)").fetchall())


def check_backup(file: Path) -> Migrations:
    """Return the migrations that a sound backup has had. Refuse any other file."""
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    if not os.access(file, os.R_OK):
        raise CommandError(f"This user may not read {file}.")
    try:
        with opened(file, "ro") as backup:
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


def opened(file: Path, mode: str = "rw") -> contextlib.closing[sqlite3.Connection]:
    address = f"{file.resolve().as_uri()}?mode={mode}"
    return contextlib.closing(sqlite3.connect(address, uri=True, timeout=1))


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
