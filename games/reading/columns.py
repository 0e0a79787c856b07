"""Deciding which of the eight columns each line of a board is."""

from itertools import count, pairwise, takewhile

from games.engine import MalformedBoard
from games.engine.errors import gettext_noop

from .piles import Kind, Pile, is_blank
from .rows import Columns, columns_of_rows
from .text import Line


def arrange(piles: list[Pile], lines: list[Line]) -> Columns:
    """`piles` are those that are neither cells nor foundations."""
    blank = {line.number for line in lines if is_blank(line)}
    first, last = piles[0].line.number, piles[-1].line.number
    before = len(list(takewhile(blank.__contains__, count(first - 1, -1))))
    after = len(list(takewhile(blank.__contains__, count(last + 1))))
    if all(pile.kind is Kind.UNLABELLED for pile in piles):
        filled = len(piles) < before + (last - first + 1) + after == 8
        if columns := columns_of_rows(piles, fill_eight_lines=filled):
            return columns
    if len(piles) > 8:
        raise too_many(piles)
    if any(pile.number is not None for pile in piles):
        places = _numbered(piles)
    elif len(piles) == 8 or not all(pile.cards() for pile in piles):
        places = list(range(len(piles)))
    else:
        written = [line.number for line in lines if line.number not in blank]
        double_spaced = all(b - a > 1 for a, b in pairwise(written))
        places = _spaced(piles, blank, before, after, double_spaced=double_spaced)
    by_place = {place: tuple(pile.cards()) for place, pile in zip(places, piles, strict=True)}
    return tuple(by_place.get(place, ()) for place in range(8))


def too_many(piles: list[Pile]) -> MalformedBoard:
    template = gettext_noop(
        "This board has %(count)s columns, not 8. The ninth is on line %(line)s."
    )
    return MalformedBoard(template, count=len(piles), line=piles[8].line.number)


def _numbered(piles: list[Pile]) -> list[int]:
    """Programs may count from 0, and Markdown numbers every item of a list 1."""
    numbers = [pile.number for pile in piles]
    if numbers == [1] * 8:
        return list(range(8))
    places: list[int] = []
    for pile in piles:
        following = places[-1] + 1 if places else 0
        place = following if pile.number is None else pile.number - (0 not in numbers)
        if place >= 8 or place in places:
            template = gettext_noop("Line %(line)s: number the columns from 1 to 8, each once.")
            raise MalformedBoard(template, line=pile.line.number)
        places.append(place)
    return places


def _spaced(
    piles: list[Pile], blank: set[int], before: int, after: int, *, double_spaced: bool
) -> list[int]:
    """While columns are short of eight, a blank line is an empty one, as in Freecell Solver."""
    held = [pile.line.number for pile in piles]
    span = [n for n in range(held[0], held[-1] + 1) if n in held or n in blank]
    size = len(span)
    # Blank lines above the first column may only set it off. They count if that makes eight.
    if not before or size == 8:
        shifts = {0}
    elif before + size + after == 8:
        shifts = {before}
    else:
        shifts = {shift for shift, extra in ((before, before), (0, after)) if size + extra == 8}
    if len(shifts) == 1 and size <= 8 and not (double_spaced and size > len(held)):
        return [span.index(number) + min(shifts) for number in held]
    template = gettext_noop(
        "Line %(line)s is blank, and may or may not be an empty column. "
        "Write all 8 columns, with a colon for an empty one."
    )
    raise MalformedBoard(template, line=held[0] - 1 if before else min(blank.intersection(span)))
