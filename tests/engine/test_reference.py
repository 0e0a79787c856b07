import pytest

from games.engine import Rules, deal, format_board, parse_line
from games.reading import read_board
from tests.harness.reference import DEALS, GAMES, POSITIONS


@pytest.mark.parametrize("known", DEALS, ids=lambda known: known["deal"])
def test_a_number_deals_its_known_board(known):
    assert format_board(deal(known["deal"])) == known["board"]


def test_every_known_game_plays_to_its_result():
    for known in GAMES:
        end = deal(known["deal"], Rules(any_card=known["any_card"])).play_line(
            parse_line(known["moves"])
        )
        assert (end.won, end.lost) == (known["ends"] == "won", known["ends"] == "lost"), known


def test_every_known_position_has_exactly_its_legal_moves():
    for known in POSITIONS:
        position = read_board(known["board"], cells=known["cells"], any_card=known["any_card"])
        assert sorted(map(str, position.legal_moves())) == sorted(known["legal"]), known
