"""What the commands that work on deals and boards have in common."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.engine import MAX_CELLS, MAX_DEAL, MIN_CELLS, EngineError, read_deal_number

NUMBER = re.compile(r"(?:[-+]|ms)?[0-9]+(,[0-9]{3})*", re.I | re.A)
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class FilterCommand(BaseCommand):
    """Needs no database, and ends quietly on Ctrl-C or when its reader goes away."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> None:
        try:
            super().execute(*args, **options)
            self.stdout.flush()
        except EngineError as error:
            raise CommandError(str(error)) from error
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)
        except BrokenPipeError:
            # Python flushes once more as it exits, which would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(_PIPE_CLOSED)

    def progress(self, total: int, unit: str) -> "tqdm[NoReturn]":
        """A bar on standard error, which appears only once a run has proved long."""
        pause = 0.1 if sys.stderr.isatty() else 5
        return tqdm(
            total=total, unit=f" {unit}", delay=1, mininterval=pause, leave=False, file=sys.stderr
        )

    def emit(self, text: str, bar: "tqdm[NoReturn]") -> None:
        """Write a result at once. On a terminal, the bar makes way until its next update."""
        if self.stdout.isatty():
            bar.clear()
        self.stdout.write(text)
        self.stdout.flush()


def deal_number(text: str) -> int:
    if NUMBER.fullmatch(text):
        number = read_deal_number(text.removeprefix("+").replace(",", ""))
        if number is not None and 1 <= number <= MAX_DEAL:
            return number
    raise ArgumentTypeError(f"{text[:40]} is not a deal: they run from 1 to {MAX_DEAL:,}.")


def add_cells_option(parser: ArgumentParser, default_cells: int | None = MAX_CELLS) -> None:
    default = default_cells or f"as many as a board says, or else {MAX_CELLS}"
    parser.add_argument(
        "--cells",
        type=int,
        choices=range(MIN_CELLS, MAX_CELLS + 1),
        default=default_cells,
        metavar="K",
        help=f"the number of cells, from {MIN_CELLS} to {MAX_CELLS} (default: {default})",
    )


def add_any_card_option(parser: ArgumentParser) -> None:
    parser.add_argument("--any-card", action="store_true", help="let any card fill an empty column")
