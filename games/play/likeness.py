"""Recognising a deal in a position, however its piles are ordered and whatever its rules.

A move puts a card only on the next higher of its suit, or in an empty place. So any other card
that covers one has lain there since the deal, and so has everything beneath it.
"""

from itertools import pairwise
from math import perm

from django.db.models import Q

from games.engine import COLUMNS, DECK, Card, Position, pack
from games.engine.position import Column

# An unrelated shuffle may fit a position this often, and still be taken for its deal.
_COINCIDENCE = 1e-4
# Two shuffles have this many covered pairs in common less than once in a billion.
_MANY_PAIRS = 10
_TELLING_CARDS = 3
_COLUMNS_SOUGHT = 2  # so that one may be miscopied


def comes_from(position: Position, start: Position, *, among: int = 1) -> bool:
    """Whether the position was plainly played from the start, even if a card was miscopied.

    `among` is about how many starts it is tried against, each of which may fit by chance.

    >>> from games.engine import deal, parse_line
    >>> later = deal(1).play_line(parse_line("6e 6f 6g"))
    >>> comes_from(later, deal(1)), comes_from(later, deal(2))
    (True, False)
    """
    is_sure = surely_comes_from(position, start)
    return is_sure or _chance_of_fit(position, start) * among < _COINCIDENCE


def could_be_behind(position: Position, board_field: str) -> Q:
    """Narrows many stored boards to those that hold the start of its least disturbed columns."""
    unmoved = [len(_base_of(column)) for column in position.columns]
    columns = sorted(zip(unmoved, pack(position).split("/"), strict=False), reverse=True)
    found = Q(pk__in=[])
    for count, text in columns[:_COLUMNS_SOUGHT]:
        if count >= _TELLING_CARDS:
            found |= Q(**{f"{board_field}__contains": text[:_TELLING_CARDS]})
    return found


def surely_comes_from(position: Position, start: Position) -> bool:
    """Strict enough to try against thousands of deals, so it passes over a game near its end."""
    return len(_covered_pairs(position) & _covered_pairs(start)) >= _MANY_PAIRS


def is_same(one: Position, other: Position) -> bool:
    """Whether both leave the same game to play. One that plays itself out is nobody's."""
    one, other = one.autoplay()[0], other.autoplay()[0]
    same = one.foundations == other.foundations and sorted(one.columns) == sorted(other.columns)
    return same and not one.won


def _covered_pairs(position: Position) -> set[tuple[Card, Card]]:
    pairs = (pair for column in position.columns for pair in pairwise(column))
    return {(under, over) for under, over in pairs if not over.builds_on(under)}


def _chance_of_fit(position: Position, start: Position) -> float:
    """How often a random deal holds the cards that play cannot have placed. 1 if start does not."""
    dealt = {column[:size] for column in start.columns for size in range(1, len(column) + 1)}
    bases = [_base_of(column) for column in position.columns if column]
    stacks = [base for base in bases if len(base) > 1]
    if not dealt.issuperset(stacks):
        return 1
    # A king may have moved to its column. So may any card, under that rule.
    singles = [base for base in bases if len(base) == 1 and not base[0].is_king]
    unmoved = stacks + singles if dealt.issuperset(singles) else stacks
    return perm(len(COLUMNS), len(unmoved)) / perm(len(DECK), sum(map(len, unmoved)))


def _base_of(column: Column) -> Column:
    """The column without the cards that are built on its last run's first card."""
    while len(column) > 1 and column[-1].builds_on(column[-2]):
        column = column[:-1]
    return column
