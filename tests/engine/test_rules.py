import pytest

from games.engine import (
    IllegalMove,
    InvalidDeal,
    MalformedMove,
    Move,
    Rules,
    deal,
    format_line,
    is_dead_end,
)
from tests.harness.boards import draw

FILLER = ("2C", "4C", "6C", "8C", "TC", "QC")
FULL = "2H 4H 6H 8H"


def play(position, move):
    return position.play(Move.parse(move))


def test_a_run_of_four_needs_three_free_cells():
    columns = ("9D 7S 6S 5S 4S", "8S", *FILLER)
    assert len(play(draw(*columns, cells="2H - - -"), "12").columns[1]) == 5
    with pytest.raises(IllegalMove, match=r"^Moving 4 cards needs 3 free cells; you have 2\.$"):
        play(draw(*columns, cells="2H 4H - -"), "12")


def test_empty_columns_add_nothing_when_only_kings_may_rest_there():
    with pytest.raises(IllegalMove, match="Moving 2 cards needs 1 free cell; you have 0"):
        play(draw("7S 6S", "8S", cells=FULL), "12")


def test_with_any_card_each_empty_column_but_the_target_doubles_the_limit():
    position = draw("9S 8S 7S 6S 5S", "TS", *FILLER[:4], cells=FULL, any_card=True)
    assert (position.run_limit(), position.run_limit(onto_empty=True)) == (4, 2)
    assert len(play(position, "17v2").columns[6]) == 2
    with pytest.raises(IllegalMove, match="allow 2"):
        play(position, "17v3")
    with pytest.raises(IllegalMove, match="allow 4"):
        play(position, "12")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("12", "Only 7♥ goes on 8♥."),
        ("13", "Nothing goes on an ace."),
        ("18", "An empty column takes only a king."),
        ("48", "An empty column takes only a king."),
        ("48v3", "Only cards in order and of one suit move together."),
        ("1h", "The foundation needs A♠ before 7♠."),
        ("h1", "A card on a foundation stays there."),
        ("ab", "A card cannot move from one cell to another."),
        ("1a", "That cell already holds 10♦."),
        ("b1", "That cell is empty."),
        ("81", "Column 8 is empty."),
        ("11", "7♠ is already there."),
        ("1f", "This game has only 5 cells."),
        ("4bv2", "Cells and foundations take one card at a time."),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        play(draw("7S", "8H", "AD", "3D KC QC", cells="TD - - - -"), move)
    assert str(refusal.value) == reason


def test_a_run_led_by_a_king_fills_an_empty_column():
    assert str(play(draw("3D KC QC"), "18v2").columns[7]) == "(KC, QC)"


def test_autoplay_sends_home_all_that_can_go_and_no_more():
    position, line = draw("5D 2C", "3C AS", cells="AC - - -").autoplay()
    assert (position.foundations, format_line(line)) == ((3, 0, 0, 1), "2h ah 1h 2h")


def test_a_game_is_not_lost_while_a_cell_is_free():
    columns = ("9D", "JD", *FILLER)
    assert draw(*columns, cells=FULL).lost
    assert not draw(*columns, cells="2H 4H 6H -").lost


def test_a_card_that_can_only_shuttle_is_a_dead_end():
    others = ("3D 5S 4S", *(f"{rank}D {rank}C" for rank in "2468TQ"))
    stuck = draw("9D 9H", *others, cells="2H 4H 6H 8H")
    assert list(map(str, stuck.legal_moves())) == ["d1"]
    assert not is_dead_end(stuck), "laying 8♥ frees a cell, which uncovers a card"
    runs = [
        f"KS {high}{suit} {low}{suit}" for suit in "CD" for high, low in ("32", "65", "98", "QJ")
    ]
    assert is_dead_end(draw(*runs, cells="2H 4H 6H -"))
    assert not is_dead_end(draw(*runs, cells="2H 4H - -"))


def test_a_position_with_no_move_at_all_is_lost_and_not_a_dead_end():
    assert not is_dead_end(draw("9D", "JD", *FILLER, cells=FULL))


@pytest.mark.parametrize(
    "text", ["", "1", "19", "1i", "1e ", "12v0", "12ve", "12v", "１２", "1e\n"]
)
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMove):
        Move.parse(text)


@pytest.mark.parametrize("number", [0, -1, 2**31])
def test_deal_numbers_have_a_range(number):
    with pytest.raises(InvalidDeal, match="1 to 2,147,483,647"):
        deal(number)


@pytest.mark.parametrize("cells", [3, 9])
def test_a_game_has_four_to_eight_cells(cells):
    with pytest.raises(InvalidDeal, match="4 to 8"):
        Rules(cells)
