"""The backup that a site makes of itself each day."""

import contextlib
import logging
import sqlite3
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from eightoff_site.ops import backups, locks, safety_copies

logger = logging.getLogger(__name__)

KEPT = 7
_NAMES = "daily-????-??-??.sqlite3"
_ABANDONED_SECONDS = 3600

_failure = ""


class Backup(NamedTuple):
    file: Path
    made_at: datetime
    size: int


def keep() -> None:
    """Write today's if it is missing, and only then drop old copies. Safe to repeat."""
    global _failure
    try:
        _clear_drafts()
        if settings.DAILY_BACKUPS:
            _write_todays()
        safety_copies.drop_expired()
    except (CommandError, OSError, sqlite3.Error, Error) as error:
        if str(error) != _failure:
            logger.error("The daily backup failed, and will be tried again. %s", error)
        _failure = str(error)
    else:
        _failure = ""


def failure() -> str:
    """Why the last try failed, if it did."""
    return _failure


def stored() -> list[Backup]:
    """Newest first."""
    found = []
    for file in sorted(backups.folder().glob(_NAMES), reverse=True):
        try:
            status = file.stat()
        except FileNotFoundError:  # dropped since it was listed
            continue
        found.append(Backup(file, datetime.fromtimestamp(status.st_mtime, UTC), status.st_size))
    return found


def _write_todays() -> None:
    today = backups.make_folder() / f"daily-{timezone.now():%Y-%m-%d}.sqlite3"
    # Of several workers, one writes it.
    if (lock := locks.try_lock(Path(settings.DATA_DIR, f"{today.parent.name}.lock"))) is None:
        return
    with contextlib.closing(lock):
        if today.exists():
            return
        backups.check_room()
        # Copies of a damaged database would push the sound ones out within a week.
        backups.write_backup(today, only_if_sound=True)
    earlier = [backup.file for backup in stored() if backup.file != today]
    for file in earlier[KEPT - 1 :]:
        file.unlink(missing_ok=True)
    _empty_the_log()


def _empty_the_log() -> None:
    """A quiet site takes weeks to write over its log, which holds rows that were deleted since."""
    if connection.vendor == "sqlite":
        with backups.opened(backups.database_file()) as database:
            database.execute("PRAGMA busy_timeout=0")  # moves would wait for as long as this did
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _clear_drafts() -> None:
    """A killed server leaves one. A recent one may be another process's, still being written."""
    for draft in backups.folder().glob("*.sqlite3.*part*"):
        with contextlib.suppress(FileNotFoundError):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                draft.unlink()
