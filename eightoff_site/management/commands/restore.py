from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from eightoff_site.ops import backups
from eightoff_site.ops.transfer import copy_into_postgresql


class Command(BaseCommand):
    help = "Put a backup in place of a stopped SQLite site, or into an empty PostgreSQL database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        applied = backups.check_backup(file)
        if connection.vendor == "sqlite":
            if kept := backups.put_in_place(file):
                self.stdout.write(f"The database that it replaces is now {kept}")
        elif applied != backups.known_migrations():
            raise CommandError(
                f"{file} is from an older Eight Off. Serve it once on SQLite with this version, "
                "then back it up again."
            )
        else:
            try:
                copy_into_postgresql(file)
            except DatabaseError as error:
                raise CommandError(f"Nothing was restored: {error}\nCheck DATABASE_URL.") from None
        self.stdout.write(f"Restored {file}")
