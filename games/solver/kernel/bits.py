"""Sets of cards as the bits of one word.

Each suit has a lane of 14 bits: its king, down to its ace, then a spare bit that stops carries.
So `cards << 1` are the children, which build on `cards`, and `cards >> 1` are the parents.
"""

from .native import inner

LANE = 14
KINGS = sum(1 << LANE * suit for suit in range(4))
SPARES = KINGS << 13
DECK = KINGS * (2**13 - 1)
# A set of cards leaves the top of its word free, for a number up to FAR.
WIDTH = 4 * LANE - 1
FAR = 255


@inner
def place_of(card: int) -> int:
    """The bit for one of the engine's cards."""
    return (card & 3) * LANE + 12 - (card >> 2)


@inner
def card_at(place: int) -> int:
    return (12 - place % LANE) * 4 + place // LANE


@inner
def with_higher_ranks(cards: int) -> int:
    cards |= cards >> 1 & KINGS * 0xFFF
    cards |= cards >> 2 & KINGS * 0x7FF
    cards |= cards >> 4 & KINGS * 0x1FF
    return cards | cards >> 8 & KINGS * 0x1F


@inner
def lowest_ranks(cards: int) -> int:
    """The lowest card of each suit."""
    upwards = with_higher_ranks(cards)
    return upwards & ~(upwards >> 1)


@inner
def chains(parents: int, cards: int) -> int:
    """Those of `cards` that follow one of `parents` in unbroken descending order."""
    return cards & ~(cards + (parents << 1 & cards))


@inner
def scatter(word: int) -> int:
    """A hash whose low bits depend on the whole word."""
    word = (word ^ word >> 29) * 0x2545F4914F6CDD1D
    return word >> 32
