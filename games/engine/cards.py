"""The 52 cards."""

from __future__ import annotations

from .errors import MalformedCard, gettext_noop

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
KING = 13


class Card(int):
    """A card, numbered 0 to 51 in the order AC AD AH AS 2C … KS.

    >>> seven = Card.parse("7S")
    >>> seven.rank, seven.label, seven.builds_on(Card.parse("8S"))
    (7, '7♠', True)
    """

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> Card:
        return DECK[(rank - 1) * 4 + suit]

    @staticmethod
    def parse(code: str) -> Card:
        if code not in _BY_CODE:
            raise MalformedCard(gettext_noop("“%(text)s” is not a card."), text=code)
        return _BY_CODE[code]

    @property
    def rank(self) -> int:
        """1 for an ace, up to 13 for a king."""
        return self // 4 + 1

    @property
    def suit(self) -> int:
        """The suit's place in SUITS."""
        return self % 4

    @property
    def is_king(self) -> bool:
        return self >= 48

    @property
    def label(self) -> str:
        """The card as a player writes it."""
        return RANKS[self // 4].replace("T", "10") + SUIT_SYMBOLS[self % 4]

    def builds_on(self, other: Card) -> bool:
        return other == self + 4

    def __bool__(self) -> bool:
        # The ace of clubs is 0, and must not pass for an empty cell.
        return True

    def __str__(self) -> str:
        return CODES[self]

    __repr__ = __str__


CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)
DECK = tuple(Card(index) for index in range(52))
_BY_CODE = dict(zip(CODES, DECK, strict=True))
