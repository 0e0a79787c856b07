"""Turning saved or typed text into lines, words and cards."""

import json
import re
import unicodedata
from typing import NamedTuple

from games.engine import RANKS, Card, MalformedBoard
from games.engine.errors import gettext_noop

MAX_BOARD_BYTES = 65536

_SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
# Unicode's playing cards put a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + place + (rank in "QK")): f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate(RANKS)
}
_INVISIBLE = dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\0\x1a", "")
# A long dash that Windows saved is no Unicode, and arrives as the mark for an unreadable byte.
_PLAIN = str.maketrans({**_PICTURES, **_INVISIBLE, **dict.fromkeys("‐‑‒–—―−\ufffd", "-")})
_COLOUR_OR_MAIL_QUOTE = re.compile(r"\x1b\[[0-9;]*[mK]|^(?:> ?)+", re.M)
_COMMENT = re.compile(r"""(?:^|[\s"',;])(?:#(?!\d:)|//)""")

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_BY_NAME = dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
_IN_PIECES = re.compile(
    rf"\b({'|'.join(_RANK_BY_NAME)}|10|[2-9ATJQK]) (?:of )?"
    rf"(club|diamond|heart|spade|[{''.join(_SUIT_SYMBOLS)}])s?(?![\w:=-])",
    re.I,
)
_SEPARATORS = re.compile(r"""[\s,;|/\[\](){}<>"'`‘’“”*•·]+""")
_GAP = re.compile(r"-{1,3}|_{1,3}|empty|none|null", re.I)
_RANK, _SUIT = "(?P<rank>1[0-3]|[1-9ATJQK])", "(?P<suit>[CDHS])"
_SPELLINGS = re.compile(_RANK + _SUIT), re.compile(_SUIT + _RANK)
_FOUNDATION = re.compile(rf"{_SUIT}[-:=]?(?:0|{_RANK})?")
_SUIT_LETTERS = str.maketrans(_SUIT_SYMBOLS)


class Line(NamedTuple):
    number: int
    text: str
    comment: str = ""


def as_text(source: str | bytes) -> str:
    if isinstance(source, str):
        return source
    return source.decode(json.detect_encoding(source), "replace")


def lines_of(source: str | bytes) -> list[Line]:
    data = source[: MAX_BOARD_BYTES + 1]
    if len(data if isinstance(data, bytes) else data.encode(errors="replace")) > MAX_BOARD_BYTES:
        raise MalformedBoard(gettext_noop("That is too large for a board: the limit is 64 KB."))
    text = _COLOUR_OR_MAIL_QUOTE.sub("", as_text(source).translate(_PLAIN))
    lines = unicodedata.normalize("NFKC", text).splitlines()
    return [Line(number, *_COMMENT.split(line, 1)) for number, line in enumerate(lines, 1)]


def words(text: str) -> list[str]:
    """The words of a line, with each card in one piece.

    >>> words("Queen of Hearts, 10 ♠; [jd]")
    ['QH', '10♠', 'jd']
    """
    whole = _IN_PIECES.sub(lambda x: _RANK_BY_NAME.get(x[1].lower(), x[1]) + x[2][0].upper(), text)
    return [word.rstrip(".") or "-" for word in _SEPARATORS.split(whole) if word]


def is_gap(word: str) -> bool:
    """True for a word that stands for a free cell or an empty pile."""
    return _GAP.fullmatch(word) is not None


def cards_in(word: str) -> list[Card]:
    """The cards that a word spells, if it spells nothing else.

    >>> cards_in("10♠"), cards_in("jdkd"), cards_in("♥Q"), cards_in("9X")
    ([TS], [JD, KD], [QH], [])
    """
    text = word.upper().translate(_SUIT_LETTERS)
    for spelling in _SPELLINGS:
        if not spelling.sub("", text):
            return [_card(found) for found in spelling.finditer(text)]
    return []


def tops_in(word: str) -> list[Card] | None:
    """The top cards that a word puts on the foundations, or None if it is no such word.

    >>> tops_in("H-5"), tops_in("5H"), tops_in("♥:0"), tops_in("H-Z")
    ([5H], [5H], [], None)
    """
    if found := _FOUNDATION.fullmatch(word.upper().translate(_SUIT_LETTERS)):
        return [_card(found)] if found["rank"] else []
    return [] if is_gap(word) or word == "0" else cards_in(word) or None


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "�" for letter in text)


def not_a_card(word: str, line: int) -> MalformedBoard:
    template = gettext_noop(
        "Line %(line)s: “%(text)s” is not a card. Cards look like 7S, TD or 10♦."
    )
    return MalformedBoard(template, line=line, text=printable(word[:20]))


def _card(found: re.Match[str]) -> Card:
    rank = found["rank"]
    return Card.parse((RANKS[int(rank) - 1] if rank.isdecimal() else rank) + found["suit"])
