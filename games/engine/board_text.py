"""Turning a saved or typed board into plain lines, and those lines into words."""

import json
import re
import unicodedata

from .cards import CODES, RANKS

_CODES = frozenset(CODES)
_SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
_SUIT_LETTERS = str.maketrans(_SUIT_SYMBOLS)
# Unicode's playing cards put a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + place + (rank in "QK")): f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate(RANKS)
}
_INVISIBLE = dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\0\x1a", "")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_PLAIN = str.maketrans({**_PICTURES, **_INVISIBLE, **dict.fromkeys("‐‑‒–—―−", "-")})

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_BY_NAME = dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
_SPELT_OUT = re.compile(
    rf"\b({'|'.join(_RANK_BY_NAME)}|10|[2-9ATJQK]) (?:of )?(club|diamond|heart|spade)s?\b", re.I
)
_LOOSE_SYMBOL = re.compile(rf"\b(10|[2-9ATJQK]) ([{''.join(_SUIT_SYMBOLS)}])(?![\w-])", re.I)
_SEPARATORS = re.compile(r"""[\s,;|/\[\](){}<>"'`‘’“”*•·]+""")
_RANK_FIRST = re.compile(r"(10|[1-9ATJQK])([CDHS])")
_SUIT_FIRST = re.compile(r"([CDHS])(10|[1-9ATJQK])")


def as_text(source: str | bytes) -> str:
    if isinstance(source, str):
        return source
    return source.decode(json.detect_encoding(source), "replace")


def plain_lines(source: str | bytes) -> list[str]:
    text = _TERMINAL_COLOUR.sub("", as_text(source)).translate(_PLAIN)
    return unicodedata.normalize("NFKC", text).splitlines()


def words(text: str) -> list[str]:
    """The words of a line, with each card in one piece.

    >>> words("Queen of Hearts, 10 ♠; [jd]")
    ['QH', '10♠', 'jd']
    """
    text = _LOOSE_SYMBOL.sub(r"\1\2", _SPELT_OUT.sub(_abbreviate, text))
    return [word.rstrip(".") or "-" for word in _SEPARATORS.split(text) if word]


def _abbreviate(name: re.Match[str]) -> str:
    return _RANK_BY_NAME.get(name[1].lower(), name[1]) + name[2][0].upper()


def in_capitals(text: str) -> str:
    """The text in capitals, with letters for suit symbols."""
    return text.upper().translate(_SUIT_LETTERS)


def card_codes(word: str) -> list[str]:
    """The cards that a word spells, if it spells nothing else.

    >>> card_codes("10♠"), card_codes("jdkd"), card_codes("♥Q"), card_codes("9X")
    (['TS'], ['JD', 'KD'], ['QH'], [])
    """
    if word in _CODES:
        return [word]
    text = in_capitals(word)
    if not _RANK_FIRST.sub("", text):
        return [rank_code(rank) + suit for rank, suit in _RANK_FIRST.findall(text)]
    if not _SUIT_FIRST.sub("", text):
        return [rank_code(rank) + suit for suit, rank in _SUIT_FIRST.findall(text)]
    return []


def rank_code(rank: str) -> str:
    return {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}.get(rank, rank)
