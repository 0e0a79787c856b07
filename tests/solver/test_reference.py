"""The solver against results that other programs computed."""

import math

import pytest

from games.core.queues import SEARCH_MEGABYTES
from games.engine import Rules, deal, parse_line
from games.reading import read_board
from games.solver import Verdict, limit_memory, review, shortest, solve
from games.solver.census import census
from tests.harness.reference import GAMES, POSITIONS
from tests.solver.checks import AMPLE, PARS, UNWINNABLE, assert_holds_up

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _in_a_servers_memory():
    limit_memory(SEARCH_MEGABYTES)
    yield
    limit_memory(math.inf)


@pytest.mark.parametrize("search", [solve, shortest])
def test_every_reference_position_gets_its_verdict(search):
    for case in POSITIONS:
        position = read_board(case["board"], cells=case["cells"], any_card=case["any_card"])
        found = search(position, AMPLE)
        assert found.verdict == ("winnable" if case["winnable"] else "unwinnable"), case
        assert_holds_up(position, found)


def test_every_reference_par_is_proved():
    for number, par in PARS.items():
        found = shortest(deal(number), AMPLE)
        assert (found.moves, found.shortest) == (par, True), number
        assert_holds_up(deal(number), found)


def test_every_reference_game_is_lost_at_its_losing_move():
    for game in GAMES:
        start = deal(game["deal"], Rules(any_card=game["any_card"]))
        found = review(start, parse_line(game["moves"]), AMPLE)
        assert found.losing_move == game.get("losing_move"), game


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_census_finds_exactly_the_unwinnable_deals(jobs):
    tallies = list(census(1, 32000, jobs=jobs))
    assert [number for tally in tallies for number in tally.deals] == list(range(1, 32001))
    assert [number for tally in tallies for number in tally.unwinnable] == UNWINNABLE
    assert not any(tally.unknown for tally in tallies)


def test_every_winning_line_replays():
    for number in range(1, 1001):
        found = solve(deal(number), AMPLE)
        assert found.verdict == ("unwinnable" if number in UNWINNABLE else "winnable")
        assert_holds_up(deal(number), found)


@pytest.mark.parametrize("first", [1, 2**31 - 200])
@pytest.mark.parametrize("rules", [Rules(4), Rules(6), Rules(5, any_card=True)])
def test_the_census_shuffles_as_the_engine_does(rules, first):
    (tally,) = census(first, first + 199, rules)
    verdicts = {number: solve(deal(number, rules), AMPLE).verdict for number in tally.deals}
    assert tally.unwinnable == [n for n in verdicts if verdicts[n] == Verdict.UNWINNABLE]
    assert tally.unwinnable
