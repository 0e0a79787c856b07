"""The rules that a board states, in a line such as "# Rules: 6 cells, any card"."""

import re
from typing import NamedTuple

from .errors import MalformedBoard, gettext_noop
from .rules import MAX_CELLS, MIN_CELLS

_COUNTS = {"four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8"}
_LABEL = re.compile(r"(?:^|#|//)\W{0,20}rules\W{0,3}[:=]", re.I)
_CELLS = re.compile(rf"\b([0-9]{{1,2}}|{'|'.join(_COUNTS)}) (?:free ?)?cells\b")
_ANY_CARD = re.compile(r"\bany ?card\b")
_HARMLESS = re.compile(r"\b(?:kings only|only kings|standard|eight off|and)\b")
_ABOUT_OPTIONS = re.compile(r"cell|card|king|\bany\b|\b[0-9]\b")


class Stated(NamedTuple):
    cells: int | None = None
    any_card: bool = False


def stated_rules(lines: list[str]) -> Stated:
    """
    >>> stated_rules([": KS", "# Rules: 6 cells, any card"])
    Stated(cells=6, any_card=True)
    """
    found: dict[Stated, int] = {}
    for number, line in enumerate(lines, 1):
        if label := _LABEL.search(line):
            text = " ".join(re.findall(r"[^\W_]+", line[label.end() :].lower()))
            if _ABOUT_OPTIONS.search(text):
                found.setdefault(_read(text, number), number)
    if len(found) > 1:
        first, second, *_ = found.values()
        template = gettext_noop("Lines %(first)s and %(line)s give different rules. Keep one.")
        raise MalformedBoard(template, first=first, line=second)
    return next(iter(found), Stated())


def _read(text: str, line: int) -> Stated:
    counts = [int(_COUNTS.get(count, count)) for count in _CELLS.findall(text)]
    rest = _HARMLESS.sub("", _ANY_CARD.sub("", _CELLS.sub("", text, count=1)))
    if rest.strip() or not all(MIN_CELLS <= count <= MAX_CELLS for count in counts):
        template = gettext_noop(
            "Line %(line)s: these rules cannot be read. "
            "Give 4 to 8 cells, like: # Rules: 6 cells, any card"
        )
        raise MalformedBoard(template, line=line)
    return Stated(counts[0] if counts else None, _ANY_CARD.search(text) is not None)
