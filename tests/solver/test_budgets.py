import itertools
import math
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from games.engine import deal, unpack
from games.solver import (
    Budget,
    Verdict,
    allowance,
    fewest_cells,
    limit_memory,
    shortest,
    solve,
    warm,
)
from tests.solver.checks import AMPLE, HARD_BOARD, PARS, UNWINNABLE, assert_holds_up

HARD = unpack(HARD_BOARD, any_card=True)


def peak_bytes(work):
    warm()
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("budget", [Budget(seconds=0), Budget(seconds=600, megabytes=0)])
def test_a_search_cut_short_says_unknown_and_never_guesses(budget):
    verdicts = {solve(deal(number), budget).verdict for number in UNWINNABLE}
    assert verdicts - {Verdict.UNWINNABLE} == {Verdict.UNKNOWN}


def test_the_fewest_cells_are_not_guessed_either():
    found = {n: fewest_cells(deal(n), Budget(seconds=0)) for n in range(1, 200)}
    assert None in found.values()
    assert all(cells in (None, fewest_cells(deal(n), AMPLE)) for n, cells in found.items())


def test_a_length_that_is_not_proved_is_only_the_best_found():
    found = shortest(deal(1), Budget(seconds=0))
    assert found.verdict == Verdict.WINNABLE
    assert found.moves > PARS[1]
    assert not found.shortest
    assert_holds_up(deal(1), found)


@pytest.mark.parametrize("megabytes", [2, 7])
def test_a_search_stays_within_its_memory(megabytes):
    found, peak = peak_bytes(lambda: shortest(HARD, Budget(600, megabytes)))
    assert megabytes * 2**20 / 3 < peak <= megabytes * 2**20
    assert not found.shortest
    assert_holds_up(HARD, found)


@pytest.fixture
def sixteen_megabytes_in_all():
    limit_memory(16)
    yield
    limit_memory(math.inf)


def test_searches_on_several_threads_stay_within_what_they_share(sixteen_megabytes_in_all):
    def four_at_once():
        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(shortest, [HARD] * 4, [Budget(600, megabytes=14)] * 4))

    found, peak = peak_bytes(four_at_once)
    assert peak < (16 + 4) * 2**20  # each begins with under a megabyte of its own
    for each in found:
        assert not each.shortest
        assert_holds_up(HARD, each)
    assert shortest(deal(1), AMPLE).moves == PARS[1]  # it has all been given back


def test_a_verdict_is_not_guessed_when_others_have_the_memory(sixteen_megabytes_in_all):
    limit_memory(0)
    verdicts = {solve(deal(number), AMPLE).verdict for number in UNWINNABLE}
    assert verdicts - {Verdict.UNWINNABLE} == {Verdict.UNKNOWN}


def test_a_search_that_cannot_prove_par_still_shortens_its_win():
    found = shortest(deal(5), Budget(600, megabytes=1))
    assert PARS[5] <= found.moves < solve(deal(5)).moves
    assert not found.shortest


def test_a_small_search_takes_little_memory():
    assert peak_bytes(lambda: shortest(deal(2), AMPLE))[1] < 2**20


def test_a_search_stops_when_its_time_is_up(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(allowance, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    found = shortest(HARD, Budget(seconds=40))
    assert 40 <= next(ticks) <= 45
    assert not found.shortest
    assert_holds_up(HARD, found)


def test_threads_do_not_disturb_one_another():
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda number: shortest(deal(number), AMPLE).moves, range(10, 30))
    assert list(found) == [PARS[number] for number in range(10, 30)]
