"""The copies from before an upgrade or a restore. They hold deleted accounts, so they expire."""

import logging
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from eightoff_site.ops import backups

logger = logging.getLogger(__name__)

LIFE = timedelta(days=30)
_NAME = re.compile(r"before-(?:upgrade|restore)-(\d{8}-\d{6}-\d{6})\.sqlite3(?:-wal|-shm)?")


def write_before_upgrade() -> None:
    copy = backups.safety_copy_path("upgrade")
    backups.check_room()
    backups.write_backup(copy)
    logger.info("Upgrading the database. Its backup is %s", copy)


def stored() -> dict[Path, datetime]:
    """Each copy, with when it was made.

    That time is read from its name, since copying the folder can change the file's own dates.
    """
    return {
        file: datetime.strptime(named[1], backups.STAMP).replace(tzinfo=UTC)
        for file in backups.folder().glob("before-*")
        if (named := _NAME.fullmatch(file.name))
    }


def drop_expired() -> None:
    for file, made_at in stored().items():
        if made_at < timezone.now() - LIFE:
            file.unlink(missing_ok=True)
