"""A position as text that Freecell Solver reads."""

from .cards import RANKS, SUITS
from .position import Position


def format_board(position: Position) -> str:
    tops = dict(zip(SUITS, position.foundations, strict=True))
    lines = [
        ["Foundations:", *(f"{suit}-{('0' + RANKS)[tops[suit]]}" for suit in "HCDS")],
        ["Freecells:", *("-" if card is None else str(card) for card in position.cells)],
        *([":", *map(str, column)] for column in position.columns),
    ]
    return "".join(" ".join(line) + "\n" for line in lines)
