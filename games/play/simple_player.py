"""A player who looks one move ahead. What it misses is what counts as hard to see."""

from collections.abc import Sequence
from math import exp

from games.engine import Position

_DEPTH_COST = 0.5
_KEENNESS = 1.2
_SLIPS = 0.2  # the share of its moves that are made at random


def appeal(position: Position) -> float:
    """It likes cards home, free cells, and few cards on those that must go home next."""
    covering = sum(
        depth
        for column in position.columns
        for depth, card in enumerate(reversed(column))
        if position.can_go_home(card)
    )
    return sum(position.foundations) + position.free_cells - _DEPTH_COST * covering


def chances(choices: Sequence[Position]) -> list[float]:
    """How often it moves to each of these positions."""
    appeals = [appeal(position) for position in choices]
    weights = [exp(_KEENNESS * (each - max(appeals))) for each in appeals]
    return [(1 - _SLIPS) * weight / sum(weights) + _SLIPS / len(choices) for weight in weights]
