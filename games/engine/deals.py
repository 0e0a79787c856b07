"""Numbered deals, with the Microsoft FreeCell shuffle."""

import re
from collections.abc import Sequence

from .cards import DECK, Card
from .errors import InvalidDeal, gettext_noop
from .position import Position
from .rules import STANDARD, Rules

MAX_DEAL = 2**31 - 1
_DEAL_NUMBER = re.compile(r"(?:ms)?([0-9]{1,20})", re.I | re.A)


def read_deal_number(text: str) -> int | None:
    """The number of a deal, plain or as PySolFC names this shuffle. `deal` checks its range.

    >>> read_deal_number("11982"), read_deal_number("MS11982"), read_deal_number("ms")
    (11982, 11982, None)
    """
    match = _DEAL_NUMBER.fullmatch(text.strip())
    return int(match[1]) if match else None


def deal(number: int, rules: Rules = STANDARD) -> Position:
    """The starting position of a numbered deal.

    >>> deal(1).columns[0]
    (JD, KD, 2S, 4C, 3S, 6D)
    """
    if not 1 <= number <= MAX_DEAL:
        raise InvalidDeal(gettext_noop("Deal numbers run from 1 to 2,147,483,647."))
    return lay_out(_shuffle(number), rules)


def lay_out(cards: Sequence[Card], rules: Rules = STANDARD) -> Position:
    """Deal 48 cards across the columns, row by row, and the last four to the cells."""
    columns = tuple(tuple(cards[column:48:8]) for column in range(8))
    cells = (*cards[48:], *[None] * (rules.cells - 4))
    return Position(columns, cells, any_card=rules.any_card)


def _shuffle(seed: int) -> list[Card]:
    deck, drawn = list(DECK), []
    while deck:
        seed = (seed * 214013 + 2531011) % 2**31
        index = (seed >> 16) % len(deck)
        drawn.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return drawn
