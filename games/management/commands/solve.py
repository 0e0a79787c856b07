import json
import sys
import textwrap
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.template.defaultfilters import pluralize

from games.core.terminal import (
    NUMBER,
    FilterCommand,
    add_any_card_option,
    add_cells_option,
    deal_number,
)
from games.engine import MAX_CELLS, STANDARD, MalformedBoard, Position, Rules, deal, format_line
from games.engine.board_writer import format_rules
from games.reading import MAX_BOARD_BYTES, read_board
from games.solver import Budget, Solution, Verdict, shortest, solve


class Command(FilterCommand):
    help = "Say whether deals or boards can be won, and how."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "inputs",
            nargs="+",
            metavar="N|FILE|-",
            help="a deal's number, a file that holds a board, or - for standard input",
        )
        parser.add_argument("--shortest", action="store_true", help="find a shortest win")
        add_cells_option(parser, default_cells=None)
        add_any_card_option(parser)
        parser.add_argument(
            "--kings-only",
            action="store_false",
            dest="any_card",
            help="let only a king fill an empty column, whatever a board says",
        )
        parser.set_defaults(any_card=None)
        parser.add_argument("--json", action="store_true", help="print one JSON line an input")
        parser.add_argument(
            "--seconds",
            type=float,
            default=60,
            metavar="S",
            help="the most time to spend on one input (default: 60)",
        )

    def handle(self, *args: Any, inputs: list[str], seconds: float, **options: Any) -> None:
        if not seconds > 0:
            raise CommandError("--seconds must be more than 0.")
        if inputs.count("-") > 1:
            raise CommandError("Standard input holds one board, so give - only once.")
        # All are read first, so that a slip in the last does not end a long run.
        positions = [_read(text, options["cells"], options["any_card"]) for text in inputs]
        search = shortest if options["shortest"] else solve
        with self.progress(len(inputs), "boards") as bar:
            for text, position in zip(inputs, positions, strict=True):
                found = search(position, Budget(seconds))
                if options["json"]:
                    self.emit(json.dumps(found.as_json() | asdict(position.rules)), bar)
                else:
                    self.emit(_as_text(_name(text), position, found, options["shortest"]), bar)
                bar.update()


def _read(text: str, cells: int | None, any_card: bool | None) -> Position:
    try:
        if NUMBER.fullmatch(text):
            return deal(deal_number(text), Rules(cells or MAX_CELLS, bool(any_card)))
        return read_board(_contents(text), cells=cells, any_card=any_card)
    except ArgumentTypeError as error:
        raise CommandError(str(error)) from error
    except MalformedBoard as error:
        raise CommandError(f"{_name(text)}: {error}") from error
    except OSError as error:
        raise CommandError(f"Cannot read {_name(text)}: {error.strerror}.") from error


def _contents(path: str) -> bytes:
    """One byte over the limit is enough to refuse a board, however long it goes on."""
    if path == "-":
        return sys.stdin.buffer.read(MAX_BOARD_BYTES + 1)
    with Path(path).open("rb") as file:
        return file.read(MAX_BOARD_BYTES + 1)


def _name(text: str) -> str:
    if NUMBER.fullmatch(text):
        return f"Deal {deal_number(text)}"
    return "Standard input" if text == "-" else text.encode(errors="replace").decode()


def _as_text(name: str, position: Position, found: Solution, wanted_shortest: bool) -> str:
    verdict = _verdict(found, wanted_shortest)
    if position.rules == STANDARD:
        summary = f"{name}: {verdict} Rules: 8 cells, kings only."
    else:
        summary = f"{name} ({format_rules(position)}): {verdict}"
    moves = textwrap.wrap(format_line(found.line), 78, initial_indent="  ", subsequent_indent="  ")
    return "\n".join([summary, *moves])


def _verdict(found: Solution, wanted_shortest: bool) -> str:
    if found.verdict is Verdict.UNWINNABLE:
        return "unwinnable."
    if found.verdict is Verdict.UNKNOWN:
        return "unknown. The search ran out of time or memory."
    if found.shortest:
        quality = "the fewest possible"
    else:
        quality = "the best found" if wanted_shortest else "or perhaps fewer: see --shortest"
    return f"winnable in {found.moves} move{pluralize(found.moves)}, {quality}."
