"""The backup that a SQLite site makes of itself each day."""

import logging
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from eightoff_site.ops import backups

logger = logging.getLogger(__name__)

KEPT = 7
_NAMES = "daily-????-??-??.sqlite3"
_SPARE_BYTES = 16 << 20
_ABANDONED_SECONDS = 3600

_failure = ""


class Backup(NamedTuple):
    file: Path
    made_at: datetime
    size: int


def are_made() -> bool:
    return bool(settings.DAILY_BACKUPS) and connection.vendor == "sqlite"


def keep() -> None:
    """Write today's if it is missing, and only then drop the oldest. Safe to repeat."""
    global _failure
    today = backups.folder() / f"daily-{timezone.now():%Y-%m-%d}.sqlite3"
    try:
        if are_made() and not today.exists():
            _write(today)
    except (CommandError, OSError) as error:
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


def _write(today: Path) -> None:
    today.parent.mkdir(exist_ok=True)
    _clear_drafts(today.parent)
    # A backup that took the last of the disk would stop every move.
    needed = 2 * backups.database_file().stat().st_size + _SPARE_BYTES
    if shutil.disk_usage(today.parent).free < needed:
        raise CommandError(f"The disk of {today.parent} is too full.")
    # Copies of a damaged database would push the sound ones out within a week.
    backups.write_backup(today, only_if_sound=True)
    earlier = [backup.file for backup in stored() if backup.file != today]
    for file in earlier[KEPT - 1 :]:
        file.unlink(missing_ok=True)


def _clear_drafts(folder: Path) -> None:
    """A killed server leaves one. A recent one may be another process's, still being written."""
    for draft in folder.glob(f"{_NAMES}.*.part*"):
        if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
            draft.unlink(missing_ok=True)
