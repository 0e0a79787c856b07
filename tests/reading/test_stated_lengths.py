"""A move that says how many cards it takes is read with that many, or refused."""

import pytest

from games.engine import MalformedGame, Rules, deal, parse_line
from games.reading import read_board, read_moves

# The run K♠ Q♠ can go to an empty column, and the run 8♥ 7♥ to 9♥.
RUNS = read_board("""Foundations: H-6 C-K D-K S-J
Freecells: - - - - - - - -
: KH KS QS
: QH 8H 7H
: JH TH 9H
:
:
:
:
:
""")


def test_a_run_that_is_too_long_to_move_is_refused():
    position = deal(53, Rules(6, any_card=True))
    for move in parse_line("4e 47 4b 4f"):
        position = position.play(move).autoplay()[0]
    with pytest.raises(MalformedGame, match="2 cards needs 1 free cell"):
        read_moves(position, "74v2")


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("14v1", "only a king"),
        ("23v1", "Only a run fits there"),
        ("23v3", "Only 8♥ goes on 9♥|in order"),
        ("Move 1 cards from stack 0 to stack 3", "only a king"),
        ("Move a card from stack 1 to stack 2", "Only a run fits there"),
    ],
)
def test_no_other_number_of_cards_moves(written, reason):
    with pytest.raises(MalformedGame, match=reason):
        read_moves(RUNS, written)


def test_a_move_with_no_length_or_the_right_one_takes_its_run():
    assert read_moves(RUNS, "14 23") == read_moves(RUNS, "14v2 23v2") == parse_line("14v2 23")
