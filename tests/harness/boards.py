"""Positions for tests: drawn by hand, or reached by random play."""

import random

from hypothesis import strategies as st

from games.engine import DECK, SUITS, Card, Position, Rules, deal


def draw(*columns, cells="- - - - - - - -", home=(0, 0, 0, 0), any_card=False):
    """A position with only the cards that matter. Columns not given are empty."""
    piles = [tuple(map(Card.parse, column.split())) for column in columns]
    held = tuple(None if code == "-" else Card.parse(code) for code in cells.split())
    return Position((*piles, *[()] * (8 - len(piles))), held, home, any_card)


def position_of(state):
    return Position(
        tuple(tuple(map(Card.parse, cards)) for cards in state["columns"]),
        tuple(card and Card.parse(card) for card in state["cells"]),
        tuple(state["foundations"][suit] for suit in SUITS),
        any_card=state["any_card"],
    )


def cards_of(position):
    home = [card for card in DECK if card.rank <= position.foundations[card.suit]]
    held = [card for card in position.cells if card is not None]
    return sorted([*home, *held, *(card for column in position.columns for card in column)])


@st.composite
def positions(pick):
    """Anywhere from a fresh deal to nearly won, under any rules."""
    rules = Rules(pick(st.integers(4, 8)), pick(st.booleans()))
    start, chance = deal(pick(st.integers(1, 10**6)), rules), random.Random(pick(st.integers()))
    home = tuple(chance.randint(0, pick(st.integers(0, 11))) for _ in range(4))

    def stays(card):
        return card is not None and card.rank > home[card.suit]

    columns = tuple(tuple(filter(stays, column)) for column in start.columns)
    cells = tuple(card if stays(card) else None for card in start.cells)
    position = Position(columns, cells, home, rules.any_card)
    for _ in range(pick(st.integers(0, 40))):
        moves = [move for move in position.legal_moves() if not move.goes_home]
        building = [move for move in moves if move.target.isdigit()]
        if moves:
            position = position.play(chance.choice(building * 8 + moves))
    return position
