from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from games import solver
from games.engine import (
    CELLS,
    COLUMNS,
    DECK,
    HOME,
    Card,
    IllegalMove,
    MalformedMove,
    Move,
    Position,
    format_board,
    is_dead_end,
    pack,
    unpack,
)
from games.reading import read_board
from tests.harness.boards import cards_of, positions

PILES = COLUMNS + CELLS + HOME


def after(position, move):
    try:
        return position.play(move)
    except IllegalMove:
        return None


@given(positions())
def test_there_are_always_52_cards(position):
    for reached in [*map(position.play, position.legal_moves()), position.autoplay()[0]]:
        assert cards_of(reached) == list(DECK)


@given(positions())
def test_the_moves_listed_are_the_moves_accepted(position):
    tried = [Move(*parts) for parts in product(PILES, PILES, range(1, 14))]
    listed = set(map(position.play, position.legal_moves()))
    assert {after(position, move) for move in tried} - {None} == listed


@given(positions())
def test_text_forms_round_trip(position):
    any_card, cells = position.any_card, len(position.cells)
    assert read_board(format_board(position), cells=cells, any_card=any_card) == position
    assert unpack(pack(position), any_card=any_card) == position
    for move, card in position.legal_moves().items():
        assert (Move.parse(str(move)), Card.parse(str(card))) == (move, card)


@given(st.text(max_size=6) | st.text("128akhvd0", max_size=5))
def test_any_text_is_a_move_or_a_clear_error(text):
    try:
        assert str(Move.parse(text)) == text.removesuffix("v1")
    except MalformedMove as error:
        assert "is not a move" in str(error)


@given(positions())
def test_a_dead_end_cannot_be_won(position):
    if is_dead_end(position):
        assert solver.solve(position).verdict == "unwinnable"


def test_a_run_moves_exactly_when_single_moves_could_move_it():
    cases = product(range(2, 7), range(3), range(3), [False, True], [False, True], [13, 9])
    for length, free, spare, any_card, onto_empty, top in cases:
        if top == 13 and not onto_empty:
            continue
        run = tuple(Card.of(top - place, 3) for place in range(length))
        target = () if onto_empty else (Card.of(top + 1, 3),)
        # Cards that take no part, on which nothing here can build.
        others = [(Card.of(rank, 0),) for rank in range(2, 8 - spare)]
        cells = (*[None] * free, *[Card.of(rank, 2) for rank in range(2, 6 - free)])
        columns = ((Card.of(2, 1), *run), target, *[()] * spare, *others)
        position = Position(columns, cells, any_card=any_card)
        is_legal = after(position, Move("1", "2", length)) is not None
        assert is_legal == single_moves_carry(position, run, target), position


def single_moves_carry(start, run, target):
    seen, waiting = {start.columns}, [start]
    while waiting:
        here = waiting.pop()
        if here.columns[1] == target + run:
            return True
        for move, card in here.legal_moves().items():
            is_single = card in here.cells or any(pile[-1:] == (card,) for pile in here.columns)
            if card in run and is_single and (there := here.play(move)).columns not in seen:
                seen.add(there.columns)
                waiting.append(there)
    return False
