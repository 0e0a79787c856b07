"""Putting a checked backup in the place of the site's database."""

import shutil
import sqlite3
from pathlib import Path

from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.db import connection

from eightoff_site.ops import backups, locks, private_files, transfer
from games.models import Player


def into_sqlite(file: Path) -> Path | None:
    """Returns where the database that it replaced went."""
    live = backups.database_file().resolve()
    locks.claim_sqlite_site()
    locks.refuse_if_open_elsewhere()
    draft = live.with_name(f"{live.name}.part")
    try:
        draft.unlink(missing_ok=True)
        private_files.create(draft, like=live)
        with backups.opened(file, "ro") as source, backups.opened(draft) as copy:
            source.backup(copy)
        # Moved, not copied through SQLite: the reason for restoring may be that it is damaged.
        kept = backups.safety_copy_path("restore") if live.exists() else None
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live}{suffix}")).exists():
                private_files.close_to_others(part)
                shutil.move(part, f"{kept}{suffix}") if kept else part.unlink()
        draft.replace(live)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not restore {file}: {backups.cause(error)}") from None
    return kept


def into_postgresql(file: Path) -> None:
    with locks.one_machine_at_a_time():
        tables = connection.introspection.table_names()
        for people in (Player, get_user_model()):
            if people._meta.db_table in tables and people._base_manager.exists():
                raise CommandError("That database already has players. Use an empty one.")
        transfer.copy_into_postgresql(file)
    call_command("migrate", interactive=False, verbosity=0)
