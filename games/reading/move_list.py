"""The words of a list of moves."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.engine import CELLS, COLUMNS, HOME, Move

from .piles import says_something
from .text import Line, cards_in, words

_MOVE = re.compile(r"[1-8a-hk]{2}(?:v[1-9a-d])?", re.I | re.A)
_LABEL = re.compile(r"\W{0,20}(?:moves?(?: [0-9]+)?|solution|line)\W{0,3}[:=]", re.I)
_SENTENCE = re.compile(
    r"\W{0,20}move (a|[0-9]{1,2}) cards? from (?:(stack|freecell) ([0-7]) "
    r"to (?:(stack|freecell) ([0-7])|the foundations)\W*$)?",
    re.I,
)
_COUNT = re.compile(r"\W{0,20}moves\W{1,4}([0-9]{1,4})\W*", re.I)
_NUMBER = re.compile(r"(?<![\w.])[0-9]{1,4} ?[.):]")


class Written(NamedTuple):
    line: int
    text: str


def is_move(word: str) -> bool:
    return _MOVE.fullmatch(word) is not None


def has_moves(line: Line) -> bool:
    """Whether the line can be moves. Some, such as "2h 3c", can be cards as well."""
    text = _text(line)
    found = _unnumbered(text) if text else []
    is_announced = bool(_SENTENCE.match(text) or _LABEL.match(text))
    return is_announced or (any(map(is_move, found)) and not _are_only_cards(found))


def is_surely_moves(line: Line) -> bool:
    found = _unnumbered(line.text)
    is_list = _share(is_move, found) > 0.5 >= _share(cards_in, found)
    return is_list or _SENTENCE.match(line.text) is not None


def written_moves(lines: list[Line]) -> list[Written]:
    """Every word but the labels and numbers, so that one that is no move is reported."""
    listed = [Written(line.number, text) for line in lines if (text := _text(line))]
    if listed and (count := _COUNT.fullmatch(listed[0].text)):
        # "Moves: 54" is a move, unless that is how many follow.
        moves = list(_split(listed[1:]))
        counted = [move for move in moves if move.text[1:].lower() != HOME]
        has_slip = not all(is_move(move.text) for move in moves)
        if has_slip or int(count[1]) in (len(moves), len(counted)):
            return moves
    return list(_split(listed))


def _split(lines: list[Written]) -> Iterator[Written]:
    """The list's words, without its numbers.

    The first line shows whether the list is numbered, and how, so "12 b8" has one reading.
    """
    unlabelled = [Written(number, _without_label(text)) for number, text in lines]
    lines = [line for line in unlabelled if _words(line.text)]
    first = lines[0].text.lstrip(' \t"|-') if lines else ""
    is_punctuated = _NUMBER.match(first) and _words(_NUMBER.sub("", first))
    is_bare = not is_punctuated and _words(first)[:1] == ["1"]
    count = 0
    for place, (number, text) in enumerate(lines, 1):
        if sentence := _SENTENCE.match(text):
            found = [_from_sentence(sentence)]
        else:
            found = _words(_NUMBER.sub(" ", text) if is_punctuated else text)
        if is_bare and found.pop(0) not in (str(place), str(count + 1)):
            found = [text.strip()]  # to be refused
        count += len(found)
        yield from (Written(number, word) for word in found)


def _text(line: Line) -> str:
    """This site writes its moves as comments, so a comment that reads like moves is moves."""
    if says_something(line):
        return line.text
    found = _unnumbered(line.comment) if line.comment else []
    if not found or _are_only_cards(found):
        return ""
    # "be" and "he" spell moves, but at the start of a comment they are words.
    starts_so = is_move(found[0]) and not found[0].isalpha()
    is_moves = starts_so or _share(is_move, found) >= 0.5 or _SENTENCE.match(line.comment)
    return line.comment if is_moves else ""


def _are_only_cards(found: list[str]) -> bool:
    return all(map(cards_in, found)) and not all(map(is_move, found))


def _unnumbered(text: str) -> list[str]:
    found = _words(_NUMBER.sub(" ", _without_label(text))) or _words(text)
    return found[1:] if found[:1] == ["1"] else found


def _share(test: Callable[[str], object], found: list[str]) -> float:
    return sum(bool(test(word)) for word in found) / max(len(found), 1)


def _without_label(text: str) -> str:
    label = _LABEL.match(text)
    return text[label.end() :] if label else text


def _words(text: str) -> list[str]:
    return [word for word in words(text) if word.strip("-=:")]


def _from_sentence(sentence: re.Match[str]) -> str:
    """Freecell Solver's move in notation. A sentence that is no move stays, to be refused."""
    count, source, source_place, target, target_place = sentence.groups()
    if source is None:
        return sentence.string.strip()
    piles = {"stack": COLUMNS, "freecell": CELLS}
    to = piles[target.lower()][int(target_place)] if target else HOME
    length = int(count) if count.isdecimal() else 1
    move = Move(piles[source.lower()][int(source_place)], to, length)
    # Between columns, a move with no length could be read as a run.
    return f"{move}v1" if length == 1 and move.source in COLUMNS and to in COLUMNS else str(move)
