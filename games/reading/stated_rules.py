"""The rules that a board states, in a line such as "# Rules: 6 cells, any card"."""

import re
from typing import NamedTuple

from games.engine import MAX_CELLS, MIN_CELLS, MalformedBoard, Rules
from games.engine.errors import gettext_noop

from .text import Line

_COUNTS = {"four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8"}
_LABEL = r"\brules\W{0,3}[:=](?=.*(?:cell|card|king|standard|\bany\b|\b[0-9]\b))(.*)"
_OWN_LINE, _IN_COMMENT = re.compile(rf"\W{{0,20}}{_LABEL}", re.I), re.compile(_LABEL, re.I)
_CELLS = re.compile(rf"\b([0-9]{{1,2}}|{'|'.join(_COUNTS)}) (?:free ?)?cells\b")
_ANY_CARD = re.compile(r"\bany[ _-]?card\b", re.I)
_FREE_CELLS = re.compile(r":(?: +-){4}")
_HARMLESS = re.compile(r"\b(?:kings only|only kings|standard|eight off|and)\b")


class Stated(NamedTuple):
    cells: int | None = None
    any_card: bool = False


def take_rules(lines: list[Line]) -> tuple[Stated, list[Line]]:
    """The rules, and the lines without them."""
    found: dict[Stated, int] = {}
    rest = []
    for line in lines:
        own = _OWN_LINE.match(line.text)
        if label := own or _IN_COMMENT.search(line.comment[:200]):
            found.setdefault(_read(label[1], line), line.number)
        rest.append(Line(line.number, "" if own else line.text, "rules") if label else line)
    if len(found) > 1:
        first, second, *_ = found.values()
        template = gettext_noop("Lines %(first)s and %(line)s give different rules. Keep one.")
        raise MalformedBoard(template, first=first, line=second)
    return next(iter(found), Stated()), rest


def check_titles(titles: list[Line], rules: Rules) -> None:
    """Refuse a title, such as "My game, 6 cells", that gives other rules than the board has.

    Skipping it would give a verdict under rules that were not meant.
    """
    for line in titles:
        other_cells = {*_counts(line.text)} - {rules.cells} or _FREE_CELLS.search(line.text)
        if other_cells or (_ANY_CARD.search(line.text) and not rules.any_card):
            raise _unreadable(line)


def _read(said: str, line: Line) -> Stated:
    text = " ".join(re.findall(r"[^\W_]+", said.lower()))
    counts = _counts(text)
    rest = _HARMLESS.sub("", _ANY_CARD.sub("", _CELLS.sub("", text, count=1)))
    if rest.strip() or not all(MIN_CELLS <= count <= MAX_CELLS for count in counts):
        raise _unreadable(line)
    return Stated(counts[0] if counts else None, _ANY_CARD.search(text) is not None)


def _counts(text: str) -> list[int]:
    return [int(_COUNTS.get(count, count)) for count in _CELLS.findall(text.lower())]


def _unreadable(line: Line) -> MalformedBoard:
    template = gettext_noop(
        "Line %(line)s: these rules cannot be read. "
        "Give 4 to 8 cells, like: # Rules: 6 cells, any card"
    )
    return MalformedBoard(template, line=line.number)
