"""Finding moves in text, as Freecell Solver prints them and people list them."""

import re
from typing import NamedTuple

from .board_rows import without_comment
from .board_text import card_codes, words
from .moves import CELLS, COLUMNS, HOME, Move

_MOVE = re.compile(r"[1-8a-hk]{2}(?:v[1-9a-d])?", re.I | re.A)
_SLIP = re.compile(r"(?=.*[a-z])(?=.*[0-9])\S{2,5}|[a-z0-9]{2}", re.I)
_COMMENT_MARK = re.compile(r"""[\s>"']*(?:#|//)""")
_LABEL = re.compile(r"\W{0,20}(?:moves?|solution|line)\W{0,3}[:=]", re.I)
_STEP = re.compile(r"\W{0,20}move(?::| (?:a|[0-9]+) cards? from )", re.I)
_SENTENCE = re.compile(
    r"move (a|[0-9]{1,2}) cards? from (stack|freecell) ([0-7]) "
    r"to (?:(stack|freecell) ([0-7])|the foundations)",
    re.I,
)
_COUNTER = re.compile(r"(?<!\S)[0-9]{1,4}[.)](?=\s*\w)")


class Written(NamedTuple):
    line: int
    text: str


def lists_moves(line: str) -> bool:
    """Whether the line can be moves. Some, such as "2h 3c", can be cards as well."""
    if not _MOVE.search(line):
        return False
    found = _move_words(line)
    return (_mostly_moves(found) and "".join(found).islower()) or surely_lists_moves(line)


def surely_lists_moves(line: str) -> bool:
    if _STEP.match(line):
        return True
    if not _MOVE.search(line):
        return False
    found = _move_words(line)
    if _LABEL.match(line):
        return any(map(_MOVE.fullmatch, found))
    return _mostly_moves(found) and any(_MOVE.fullmatch(x) and not card_codes(x) for x in found)


def announced_moves(lines: list[str], after: int) -> list[Written]:
    """The moves that Freecell Solver gives a line each, perhaps with boards between them."""
    return [
        Written(number, text)
        for number, line in enumerate(lines[after:], after + 1)
        if _STEP.match(line)
        for text in (_move_words(line) if _LABEL.match(line) else [_from_sentence(line)])
    ]


def listed_moves(lines: list[str], after: int) -> list[Written]:
    """Every word of the lines that list moves, so that a slip is named and not skipped."""
    if not any(map(lists_moves, lines[after:])):
        return []
    moves = []
    for number, line in enumerate(lines[after:], after + 1):
        found = _move_words(line)
        if _mostly_moves(found) or all(map(_SLIP.fullmatch, found)) or surely_lists_moves(line):
            moves += [Written(number, text) for text in found]
    return moves


def _move_words(line: str) -> list[str]:
    if mark := _COMMENT_MARK.match(line):
        line = line[mark.end() :]
    if label := _LABEL.match(line):
        line = line[label.end() :]
        if line.strip().isdecimal() and "moves" in label[0].lower():  # a count of them
            return []
    found = words(_COUNTER.sub(" ", without_comment(line)))
    return [word for word in found if word.strip("-=:")]


def _mostly_moves(found: list[str]) -> bool:
    return 2 * sum(_MOVE.fullmatch(word) is not None for word in found) > len(found)


def _from_sentence(line: str) -> str:
    """The move in notation. A sentence that is no move stays as it is, to be refused.

    >>> _from_sentence("Move 2 cards from stack 1 to stack 5")
    '26v2'
    """
    match = _SENTENCE.fullmatch(" ".join(words(line)))
    if match is None:
        return line.strip()
    count, source, source_place, target, target_place = match.groups()
    length = int(count) if count.isdecimal() else 1
    to = _pile(target, target_place) if target else HOME
    return str(Move(_pile(source, source_place), to, length))


def _pile(kind: str, place: str) -> str:
    return (COLUMNS if kind.lower() == "stack" else CELLS)[int(place)]
