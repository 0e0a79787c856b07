"""Run these with NUMBA_BOUNDSCHECK=1 too, since compiled code checks no index by default."""

import random
from contextlib import suppress

import pytest

from games.engine import DECK, Position, Rules, deal
from games.solver import Verdict, shortest, shortest_after, solve
from tests.harness.boards import draw
from tests.solver.brute_force import TooLarge, brute_force_par, random_position
from tests.solver.checks import AMPLE, assert_holds_up

pytestmark = pytest.mark.slow

EVERY_RULE = [Rules(cells, any_card) for any_card in (False, True) for cells in range(4, 9)]


def assert_agrees(position, par):
    some, best = solve(position, AMPLE), shortest(position, AMPLE)
    assert some.verdict == best.verdict == ("unwinnable" if par is None else "winnable"), position
    assert (best.moves, best.shortest) == (par, par is not None), position
    assert_holds_up(position, some)
    assert_holds_up(position, best)


def compare(positions, wanted, *, autoplay):
    """Skips positions that are too large for brute force, until enough have been compared."""
    pars = []
    while len(pars) < wanted:
        position = positions()
        with suppress(TooLarge):
            pars.append(brute_force_par(position, 200, autoplay=autoplay))
            assert_agrees(position, pars[-1])
    return pars


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_par_is_what_brute_force_finds(rules):
    chance = random.Random(str(rules))
    pars = compare(
        lambda: random_position(chance, rules, chance.randint(20, 40)), 35, autoplay=True
    )
    assert max(par or 0 for par in pars) >= 6


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_sending_cards_home_at_once_costs_nothing(rules):
    chance = random.Random(str(rules))
    pars = compare(
        lambda: random_position(chance, rules, chance.randint(14, 22)), 20, autoplay=False
    )
    assert any(pars)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_careless_play_loses_when_brute_force_says_so(rules):
    chance = random.Random(str(rules))

    def played_carelessly():
        position = deal(chance.randint(1, 10**9), rules)
        for _ in range(25):
            if moves := list(position.legal_moves()):
                position = position.play(chance.choice(moves))
        return position

    assert None in compare(played_carelessly, 15, autoplay=True)


@pytest.mark.parametrize("any_card", [False, True])
@pytest.mark.parametrize(
    "cards", [DECK, DECK[::-1], sorted(DECK, key=lambda card: card.suit)[::-1]]
)
def test_a_column_may_hold_the_whole_deck(cards, any_card):
    position = Position((tuple(cards), *[()] * 7), (None,) * 8, any_card=any_card)
    found = solve(position, AMPLE)
    assert found.verdict == Verdict.WINNABLE
    assert_holds_up(position, found)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_a_later_position_has_the_same_par_as_when_it_is_the_start(rules):
    chance = random.Random(str(rules))
    for _ in range(10):
        position = random_position(chance, rules, chance.randint(30, 40))
        search = shortest_after(position)
        for _ in range(10):
            if moves := list(position.legal_moves()):
                position = position.play(chance.choice(moves))
            found = search(position, AMPLE)
            assert found.moves == shortest(position, AMPLE).moves, position
            assert_holds_up(position, found)


def test_a_won_position_takes_no_moves():
    assert_agrees(draw(home=(13, 13, 13, 13)), 0)
