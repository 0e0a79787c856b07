"""The cards that one row of a board holds."""

import re

from .board_rows import Row, is_gap
from .board_text import card_codes, in_capitals, rank_code
from .cards import RANKS, SUITS, Card
from .errors import MalformedBoard, gettext_noop
from .position import Column

_RANK = r"(1[0-3]|[0-9ATJQK])"


def slots_in(row: Row) -> tuple[Card | None, ...]:
    slots: list[Card | None] = []
    for word in row.words:
        if not card_codes(word) and not is_gap(word):
            raise _not_a_card(word, row)
        slots += [Card.parse(code) for code in card_codes(word)] or [None]
    return tuple(slots)


def cards_in(row: Row) -> Column:
    return tuple(card for card in slots_in(row) if card is not None)


def _not_a_card(word: str, row: Row) -> MalformedBoard:
    shown = "".join(letter if letter.isprintable() else "�" for letter in word[:20])
    return MalformedBoard(
        gettext_noop("Line %(line)s: “%(text)s” is not a card. Cards look like 7S, TD or 10♦."),
        line=row.line,
        text=shown,
    )


def foundations_in(row: Row) -> tuple[int, ...]:
    tops = [0] * 4
    for word in row.words:
        text = in_capitals(word)
        if match := re.fullmatch(rf"([CDHS])[-:=\ufffd]?{_RANK}?|{_RANK}([CDHS])", text):
            suit, rank = match[1] or match[4], rank_code(match[2] or match[3] or "0")
            tops[SUITS.index(suit)] = max(tops[SUITS.index(suit)], RANKS.find(rank) + 1)
        elif not is_gap(word) and word != "0":
            raise _not_a_card(word, row)
    return tuple(tops)
