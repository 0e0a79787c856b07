"""A position or a game as text that Freecell Solver reads."""

from collections.abc import Sequence

from .cards import RANKS, SUITS
from .moves import Move, format_line
from .position import Position
from .rules import STANDARD

_MOVES_IN_A_ROW = 10


def format_board(position: Position) -> str:
    tops = dict(zip(SUITS, position.foundations, strict=True))
    lines = [
        ["Foundations:", *(f"{suit}-{('0' + RANKS)[tops[suit]]}" for suit in "HCDS")],
        ["Freecells:", *("-" if card is None else str(card) for card in position.cells)],
        *([":", *map(str, column)] for column in position.columns),
    ]
    if position.any_card or len(position.cells) != STANDARD.cells:
        lines.append(["# Rules:", format_rules(position)])
    return "".join(" ".join(line) + "\n" for line in lines)


def format_game(start: Position, line: Sequence[Move]) -> str:
    """The moves follow as comments, so that what reads only boards still reads the start."""
    firsts = range(0, len(line), _MOVES_IN_A_ROW)
    rows = (list(line[first : first + _MOVES_IN_A_ROW]) for first in firsts)
    return format_board(start) + "".join(f"# {format_line(row)}\n" for row in rows)


def format_rules(position: Position) -> str:
    return f"{len(position.cells)} cells" + (", any card" if position.any_card else "")
