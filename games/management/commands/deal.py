from argparse import ArgumentParser
from typing import Any

from games.core.terminal import (
    FilterCommand,
    add_any_card_option,
    add_cells_option,
    deal_number,
)
from games.engine import Rules, deal, format_board


class Command(FilterCommand):
    help = "Print a numbered deal as a board that `solve` and Freecell Solver read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=deal_number, metavar="N", help="the deal's number")
        add_cells_option(parser)
        add_any_card_option(parser)

    def handle(self, *args: Any, number: int, cells: int, **options: Any) -> None:
        self.stdout.write(format_board(deal(number, Rules(cells, options["any_card"]))))
