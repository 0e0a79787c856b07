"""Freecell Solver's display form, in which the cells are boxes and columns run down the page."""

import re

from .piles import Kind, Pile, is_blank, says_something
from .text import Line, cards_in, not_a_card

_BOXES = re.compile(r" *---(?: ---){0,3} *")
_RULER = re.compile(r" *--(?:  --){7} *")
_WIDTH = 4


def starts_drawing(lines: list[Line], place: int) -> bool:
    return place + 1 < len(lines) and lines[place + 1].text.split() == ["---"] * 4


def drawn_piles(lines: list[Line], place: int) -> tuple[list[Pile], int]:
    """The piles of the drawing that starts at this place, and the place after it."""
    top, margin = lines[place], lines[place + 1].text.index("-")
    homes = re.findall(r"\b[CDHS]-\w+", top.text)
    cells: list[str] = []
    while place + 1 < len(lines) and _BOXES.fullmatch(boxes := lines[place + 1].text):
        held = lines[place]._replace(text=re.sub(r"\b[CDHS]-\w+", "   ", lines[place].text))
        cells += [word for box in _fields(held, margin, len(boxes.split())) for word in box or "-"]
        place += 2
    while place < len(lines) and (is_blank(lines[place]) or _RULER.fullmatch(lines[place].text)):
        place += 1
    columns: list[list[str]] = [[] for _ in range(8)]
    while place < len(lines) and says_something(lines[place]):
        for column, found in zip(columns, _fields(lines[place], margin, 8), strict=True):
            column += found
        place += 1
    piles = [Pile(Kind.FOUNDATIONS, top, homes), Pile(Kind.CELLS, top, cells)]
    return piles + [Pile(Kind.COLUMN, top, column) for column in columns], place


def _fields(line: Line, margin: int, count: int) -> list[list[str]]:
    fields: list[list[str]] = [[] for _ in range(count)]
    for word in re.finditer(r"\S+", line.text):
        place = (word.end() - 1 - margin) // _WIDTH
        if not cards_in(word[0]) or not 0 <= place < count:
            raise not_a_card(word[0], line.number)
        fields[place].append(word[0])
    return fields
