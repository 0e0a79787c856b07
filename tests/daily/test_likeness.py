from dataclasses import replace
from itertools import pairwise
from random import Random

from games.engine import Rules, deal, parse_line
from games.play.likeness import comes_from, is_same
from tests.harness.reference import GAMES


def positions_of(game):
    position = start = deal(game["deal"], Rules(8, game["any_card"]))
    for move in parse_line(game["moves"]):
        yield start, position
        position = position.play(move)


PLAYED = [pair for game in GAMES for pair in positions_of(game)]


def covered(position):
    """How many cards lie on one that they do not build on."""
    return sum(
        not over.builds_on(under) for column in position.columns for under, over in pairwise(column)
    )


def test_a_position_is_recognised_in_any_order_while_two_cards_lie_as_dealt():
    dice = Random(1)
    for start, position in PLAYED:
        columns = tuple(dice.sample(position.columns, 8))
        disguised = replace(position, columns=columns, any_card=not position.any_card)
        assert comes_from(disguised, start) or covered(position) < 2


def test_no_position_is_taken_for_another_deal():
    others = [deal(number) for number in (900_001, 900_002, 900_003)]
    assert not any(comes_from(position, other) for _start, position in PLAYED for other in others)


def test_miscopying_two_cards_does_not_disguise_a_deal():
    (one, *first), (other, *second), *rest = deal(1).columns
    assert comes_from(replace(deal(1), columns=((other, *first), (one, *second), *rest)), deal(1))


def test_positions_are_the_same_in_any_order_unless_they_play_themselves_out():
    assert is_same(deal(1), replace(deal(1), columns=deal(1).columns[::-1]))
    assert not is_same(deal(1), deal(2))
    done = next(position for _start, position in PLAYED if position.only_needs_sending_home)
    assert not is_same(done, done)
