"""Moves, in Freecell Solver's notation."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from .errors import MalformedMove, gettext_noop

COLUMNS = "12345678"
CELLS = "abcdefgk"
HOME = "h"

_NOTATION = re.compile(r"([1-8a-hk])([1-8a-hk])(?:v([1-9a-d]))?")


class Move(NamedTuple):
    """A source pile and a target pile.

    Only a move onto an empty column needs a length: elsewhere the target's card decides it.

    >>> Move.parse("51v3")
    Move(source='5', target='1', length=3)
    >>> str(Move("4", "f"))
    '4f'
    """

    source: str
    target: str
    length: int = 1

    @staticmethod
    @cache  # there are few moves, and text that is none is not kept
    def parse(text: str) -> Move:
        match = _NOTATION.fullmatch(text)
        if match is None:
            raise MalformedMove(
                gettext_noop("“%(text)s” is not a move. Moves look like 4f, b7, 2h or 51v3."),
                text=text[:20],
            )
        return Move(match[1], match[2], int(match[3] or "1", 16))

    @property
    def goes_home(self) -> bool:
        return self.target == HOME

    def __str__(self) -> str:
        piles = self.source + self.target
        return piles if self.length == 1 else f"{piles}v{self.length:x}"


def parse_line(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, text.split()))


def format_line(line: tuple[Move, ...] | list[Move]) -> str:
    return " ".join(map(str, line))
