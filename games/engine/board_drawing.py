"""Freecell Solver's display form, in which the cells are boxes and columns run down the page."""

from itertools import takewhile

from .board_text import words

_RULER = "  ".join(["--"] * 8)
_WIDTH = 4
_TALLEST = 52


def is_ruler(line: str) -> bool:
    """True for the line that stands over the columns."""
    return line.strip() == _RULER


def drawn_cells(lines: list[str]) -> list[str]:
    """What each box holds, with a dash for a free cell. Empty unless the board is drawn."""
    ruler = next((place for place, line in enumerate(lines) if is_ruler(line)), 0)
    cells: list[str] = []
    for above, line in zip(["", *lines], lines[:ruler], strict=False):
        boxes = line.split()
        if set(boxes) == {"---"} and (cells or len(boxes) == 4):
            held = _fields(above[line.index("-") :], len(boxes))
            cells += [word for field in held for word in words(field) or ["-"]]
    return cells


def drawn_columns(lines: list[str], ruler: int) -> list[list[str]]:
    """`ruler` is the number of the line that stands over them."""
    margin = max(lines[ruler - 1].index("-") - 1, 0)
    rows = [_fields(line[margin:], 8) for line in takewhile(str.strip, lines[ruler:][:_TALLEST])]
    return [words(" ".join(row[column] for row in rows)) for column in range(8)]


def _fields(line: str, count: int) -> list[str]:
    return [line[place * _WIDTH :][:_WIDTH] for place in range(count)]
