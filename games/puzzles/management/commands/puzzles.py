from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError
from django.db import DatabaseError

from games.core.terminal import FilterCommand
from games.models import Puzzle
from games.puzzles import stock


class Command(FilterCommand):
    help = "Make and store more puzzles. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("count", type=int, metavar="COUNT", help="how many to add")

    def handle(self, *args: Any, count: int, **options: Any) -> None:
        if count < 1:
            raise CommandError(f"COUNT must be at least 1, not {count}.")
        try:
            stock.load_shipped()
            with self.progress(count, "puzzles") as bar:
                for _ in range(count):
                    stock.add_one()
                    bar.update()
        except DatabaseError as error:
            raise CommandError(
                f"The puzzles cannot be stored: {error}. Is EIGHTOFF_DATA_DIR or DATABASE_URL "
                "set as it is for the server, and has the server been started once?"
            ) from error
        self.stdout.write(f"Puzzles made: {count:,}. The site has {Puzzle.objects.count():,}.")
