"""A position as one short string, for storage.

Each card is a letter: A to Z, then a to z, in the order of the deck. The eight columns come
first, then the cells with "-" for a free one, then each foundation's rank in hexadecimal, all
joined by "/". Stored games depend on this form, so it must never change.
"""

from operator import itemgetter
from string import ascii_lowercase, ascii_uppercase

from .cards import DECK, KING
from .position import Position

_LETTERS = ascii_uppercase + ascii_lowercase
_FREE, _BREAK = len(DECK), len(DECK) + 1
_SPELLING = bytes.maketrans(bytes([*DECK, _FREE, _BREAK]), f"{_LETTERS}-/".encode())
_CARDS = {**dict(zip(_LETTERS, DECK, strict=True)), "-": None, "/": None}
_RANKS = {f"{rank:x}": rank for rank in range(KING + 1)}


def pack(position: Position) -> str:
    """
    >>> from games.engine import deal
    >>> pack(deal(1))
    'pxHMLV/FwzQlf/ijhnPd/oTtumv/RBrOeU/asDAEJ/YyCNqc/SKIbZk/XgGW----/0000'
    """
    cells = [_FREE if card is None else card for card in position.cells]
    piles = bytes([_BREAK]).join(map(bytes, (*position.columns, cells)))
    return piles.translate(_SPELLING).decode() + "/{:x}{:x}{:x}{:x}".format(*position.foundations)


def unpack(text: str, *, any_card: bool = False) -> Position:
    piles, _, foundations = text.rpartition("/")
    cards, start, columns = itemgetter(*piles)(_CARDS), 0, []
    while (end := piles.find("/", start)) >= 0:
        columns.append(cards[start:end])
        start = end + 1
    homes = itemgetter(*foundations)(_RANKS)
    return Position(tuple(columns), cards[start:], homes, any_card)
