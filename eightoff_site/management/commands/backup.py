from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from eightoff_site.ops import backups, failures, locks


class Command(BaseCommand):
    help = "Write a consistent copy of the site, which may be running, to one file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write, such as site.sqlite3")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with failures.explained(), locks.one_machine_at_a_time():
            if not backups.holds_a_site():
                raise failures.no_site()
        if file.is_dir():
            raise CommandError(f"{file} is a folder. Name a file to write.")
        if (
            connection.vendor == "sqlite"
            and file.exists()
            and file.samefile(backups.database_file())
        ):
            raise CommandError(f"{file} is the site’s own database. Name another file.")
        backups.write_backup(file)
        self.stdout.write(f"Backed up to {file}")
