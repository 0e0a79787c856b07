"""A position as one short string, for storage.

Each card is a letter: A to Z, then a to z, in the order of the deck. The eight columns come
first, then the cells with "-" for a free one, then each foundation's rank in hexadecimal, all
joined by "/". Stored games depend on this form, so it must never change.
"""

from string import ascii_lowercase, ascii_uppercase

from .cards import DECK, Card
from .position import Position

_LETTERS = ascii_uppercase + ascii_lowercase
_CARDS = dict(zip(_LETTERS, DECK, strict=True))
_CELLS: dict[str, Card | None] = {**_CARDS, "-": None}


def pack(position: Position) -> str:
    """
    >>> from games.engine import deal
    >>> pack(deal(1))
    'pxHMLV/FwzQlf/ijhnPd/oTtumv/RBrOeU/asDAEJ/YyCNqc/SKIbZk/XgGW----/0000'
    """
    columns = ["".join([_LETTERS[card] for card in column]) for column in position.columns]
    cells = "".join(["-" if card is None else _LETTERS[card] for card in position.cells])
    return "/".join([*columns, cells, "{:x}{:x}{:x}{:x}".format(*position.foundations)])


def unpack(text: str, *, any_card: bool = False) -> Position:
    *columns, cells, foundations = text.split("/")
    return Position(
        tuple([tuple(map(_CARDS.__getitem__, column)) for column in columns]),
        tuple(map(_CELLS.__getitem__, cells)),
        tuple([int(rank, 16) for rank in foundations]),
        any_card,
    )
