import os
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from games.core.terminal import (
    FilterCommand,
    add_any_card_option,
    add_cells_option,
    deal_number,
)
from games.engine import Rules

_MOST_JOBS = 256


class Command(FilterCommand):
    help = "List the deals in a range that cannot be won, one number a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("first", type=deal_number, metavar="FROM", help="the first deal")
        parser.add_argument("last", type=deal_number, metavar="TO", help="the last deal")
        add_cells_option(parser)
        add_any_card_option(parser)
        parser.add_argument(
            "--jobs",
            type=int,
            default=min(os.cpu_count() or 1, _MOST_JOBS),
            metavar="N",
            help="how many cores to use (default: all)",
        )

    def handle(self, *args: Any, first: int, last: int, jobs: int, **options: Any) -> None:
        if first > last:
            raise CommandError(f"FROM ({first}) must not be more than TO ({last}).")
        if not 1 <= jobs <= _MOST_JOBS:
            raise CommandError(f"--jobs must be from 1 to {_MOST_JOBS}, not {jobs}.")
        unknown = self._count(first, last, Rules(options["cells"], options["any_card"]), jobs)
        if unknown:
            raise CommandError(f"Too hard to decide: {', '.join(map(str, unknown))}.")

    def _count(self, first: int, last: int, rules: Rules, jobs: int) -> list[int]:
        """Print the unwinnable deals and a summary, and return the undecided ones."""
        # Imported late, so that --help and a bad argument do not wait for Numba.
        from games.solver.census import census

        total, unwinnable, unknown, started = last - first + 1, 0, [], time.monotonic()
        with self.progress(total, "deals") as bar:
            for tally in census(first, last, rules, jobs):
                if tally.unwinnable:
                    self.emit("\n".join(map(str, tally.unwinnable)), bar)
                unwinnable += len(tally.unwinnable)
                unknown += tally.unknown
                bar.update(len(tally.deals))
        summary = f"Unwinnable: {unwinnable:,} of {total:,} ({unwinnable / total:.3%})"
        self.stderr.write(f"{summary}, in {time.monotonic() - started:.1f} s.", style_func=str)
        return unknown
