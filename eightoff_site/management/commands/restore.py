from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from eightoff_site.ops import backups, failures, restoring


class Command(BaseCommand):
    help = "Put a backup in place of a stopped SQLite site, or into an empty PostgreSQL database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a backup of this release or an earlier one")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.check_backup(file)
        if connection.vendor != "sqlite":
            with failures.explained():
                restoring.into_postgresql(file)
        elif kept := restoring.into_sqlite(file):
            self.stdout.write(f"The database that it replaces is now {kept}")
        self.stdout.write(f"Restored {file}")
