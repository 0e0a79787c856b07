"""What one line of a board says."""

import re
from enum import Enum, auto
from typing import NamedTuple

from games.engine import DECK, Card

from .text import Line, cards_in, is_gap, not_a_card, tops_in, words


class Kind(Enum):
    FOUNDATIONS = auto()
    CELLS = auto()
    COLUMN = auto()
    UNLABELLED = auto()  # a column, a row, or a fresh deal's cells
    UNKNOWN = auto()


class Pile(NamedTuple):
    kind: Kind
    line: Line
    words: list[str]
    number: int | None = None  # the one in a column's label

    def cards(self) -> list[Card]:
        """Those that can be read. `slots` reports the other words."""
        if self.kind is not Kind.FOUNDATIONS:
            return [card for word in self.words for card in cards_in(word)]
        tops = [top for word in self.words for top in tops_in(word) or ()]
        return sorted({card for top in tops for card in DECK[top.suit : top + 1 : 4]})

    def slots(self) -> list[Card | None]:
        """Its cards, with None for each gap."""
        for word in self.words:
            if not _is_known(word, self.kind):
                raise not_a_card(word, self.line.number)
        return [slot for word in self.words for slot in [*cards_in(word)] or _GAP]

    def is_mostly_cards(self) -> bool:
        return len(self.cards()) > sum(not _is_known(word, self.kind) for word in self.words)


_GAP: list[Card | None] = [None]
_LEAD = r"""[\s,;|"'*•]*(?:- )?"""
_END = r"""\b["'*]* ?[:=]?"""
_COLUMN = r"(?:column|col|stack|pile|cascade|tableau)"
_LABELS = [
    (kind, re.compile(f"{_LEAD}(?:{label})", re.I))
    for kind, label in [
        (Kind.FOUNDATIONS, rf"(?:foundations?|founds?|homes?(?: ?cells)?){_END}"),
        (Kind.CELLS, rf"(?:(?:free[ _-]?)?cells?|fc|free|reserves?){_END}"),
        (Kind.COLUMN, rf"{_COLUMN}\.?[ _#]*([0-9]{{1,2}}){_END}"),
        (Kind.COLUMN, r"[c#]?([0-9]) ?[:.)]|:"),
    ]
]
_EMPTY_BOX = re.compile(r"\[ *\]|\( *\)")
# Freecell Solver gives each cell four characters, and leaves a free one blank.
_PADDED_CELL = re.compile(r" {4}|  [2-9ATJQK][CDHS]| 10[CDHS]")
_HEADING = re.compile(rf"{_COLUMN}s?|(?:{_COLUMN} ?[0-8] ?){{2,8}}|1 2 3 4 5 6 7 8", re.I)
# Code fences, ruled lines, and what Freecell Solver says after its answer.
_TRIMMING = re.compile(
    r"(?:```|~~~)\w*|(?=.*(?:[-=_*~]{3}|-=-))[-=_*~+|: ]+|--(?:  --){7}"
    r"|This game is solveable\.|I could not solve this game\.|Iterations count exceeded\."
    r"|Total number of states checked is \d+\.|This scan generated \d+ states\."
)


def is_blank(line: Line) -> bool:
    """A spreadsheet saves an empty row as its separators."""
    return not line.comment and not line.text.strip(' \t,;|"')


def is_heading(line: Line) -> bool:
    return _HEADING.fullmatch(" ".join(re.findall(r"[^\W_]+", line.text))) is not None


def says_something(line: Line) -> bool:
    text = line.text.strip(' \t,;"')
    return bool(text.strip("| ")) and not (_TRIMMING.fullmatch(text) or is_heading(line))


def pile_on(line: Line) -> Pile:
    for kind, label in _LABELS:
        if match := label.match(line.text):
            rest = line.text[match.end() :]
            found = _cell_words(rest) if kind is Kind.CELLS else words(rest)
            number = int(match[1]) if match.lastindex else None
            # "FreeCell Solver board" and "1. My game" only begin like piles.
            is_prose = any(len(word) > 3 and word.isalpha() for word in found)
            known = sum(_is_known(word, kind) for word in found)
            is_pile = not is_prose or 2 * known >= len(found) or match[0].strip() == ":"
            return Pile(kind if is_pile else Kind.UNKNOWN, line, found, number)
    found = words(line.text)
    if found and all(re.fullmatch(r"[^-]-\w+", x) and tops_in(x) is not None for x in found):
        return Pile(Kind.FOUNDATIONS, line, found)
    if len(found) == 1 and is_gap(found[0]):
        return Pile(Kind.COLUMN, line, [])
    if found and found[0] in tuple("12345678"):
        pile = Pile(Kind.COLUMN, line, found[1:], int(found[0]))
    else:
        pile = Pile(Kind.UNLABELLED, line, found)
    is_pile = pile.is_mostly_cards() or all(map(is_gap, pile.words))
    return pile if is_pile and found else Pile(Kind.UNKNOWN, line, found)


def _is_known(word: str, kind: Kind) -> bool:
    if kind is Kind.FOUNDATIONS:
        return tops_in(word) is not None
    return is_gap(word) or bool(cards_in(word))


def _cell_words(text: str) -> list[str]:
    padded = _PADDED_CELL.findall(text.rstrip())
    if "".join(padded) == text.rstrip():
        return [cell.strip() or "-" for cell in padded]
    return words(_EMPTY_BOX.sub(" - ", text))
