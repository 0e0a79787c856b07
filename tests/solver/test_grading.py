import itertools
import random
from collections import Counter
from importlib.resources import files

import pytest

from games.engine import Rules, deal
from games.solver import Budget, Difficulty, assess, fewest_cells, find_deal, grade, solve
from tests.solver.checks import AMPLE, PARS, UNWINNABLE

EVERY_RULE = [Rules(cells, any_card) for any_card in (False, True) for cells in range(4, 9)]


def deals(rules):
    return (deal(number, rules) for number in itertools.count(1))


@pytest.mark.parametrize(
    ("par", "cells", "difficulty"),
    [
        (20, 4, "easy"),
        (20, 5, "medium"),
        (24, 4, "medium"),
        (21, 8, "hard"),
        (28, 4, "hard"),
        (28, 5, "expert"),
    ],
)
def test_the_grade_rises_with_par_and_with_the_cells_needed(par, cells, difficulty):
    assert grade(par, cells) == difficulty


@pytest.mark.parametrize("any_card", [False, True])
def test_a_deal_is_won_with_its_fewest_cells_and_no_fewer(any_card):
    for number in range(1, 30):
        rules = [Rules(cells, any_card) for cells in range(4, 9)]
        enough = [each.cells for each in rules if solve(deal(number, each), AMPLE).line]
        assert {fewest_cells(deal(number, each), AMPLE) for each in rules} == {enough[0]}


def test_an_assessment_has_par_cells_and_grade():
    found = assess(deal(2), AMPLE)
    assert (found.solution.moves, found.solution.shortest) == (PARS[2], True)
    assert (found.fewest_cells, found.difficulty) == (fewest_cells(deal(2)), "easy")


def test_an_unwinnable_deal_has_no_grade():
    found = assess(deal(UNWINNABLE[0]), AMPLE)
    assert found.solution.verdict == "unwinnable"
    assert (found.fewest_cells, found.difficulty) == (None, None)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_every_grade_is_soon_found_under_every_rule(rules):
    grades = (assess(position, AMPLE).difficulty for position in deals(rules))
    firsts = {}
    for index, difficulty in zip(range(300), grades, strict=False):
        if difficulty:
            firsts.setdefault(difficulty, index)
        if len(firsts) == len(Difficulty):
            break
    for difficulty in Difficulty:
        index, found = find_deal(rules, difficulty, deals(rules), AMPLE)
        assert (index, found.difficulty) == (firsts[difficulty], difficulty)
        assert found.solution.shortest
    assert find_deal(rules, None, deals(rules), AMPLE)[0] == min(firsts.values())


def test_no_deal_is_found_once_candidates_or_time_run_out():
    assert find_deal(Rules(), None, map(deal, UNWINNABLE[:3]), AMPLE) is None
    assert find_deal(Rules(), Difficulty.EXPERT, deals(Rules()), Budget(seconds=0)) is None


def test_candidates_must_be_dealt_under_the_rules_asked_for():
    with pytest.raises(ValueError, match="Candidate 0"):
        find_deal(Rules(4), None, [deal(1)], AMPLE)


def reserve():
    for line in (files("games.play") / "reserve_deals.txt").read_text().splitlines()[1:]:
        number, cells, any_card, difficulty, par = line.split()
        yield int(number), Rules(int(cells), any_card == "1"), difficulty, int(par)


def test_the_reserve_has_winnable_deals_of_every_grade_under_every_rule():
    stock = Counter((rules, difficulty) for _, rules, difficulty, _ in reserve())
    assert all(stock[kind] >= 100 for kind in itertools.product(EVERY_RULE, Difficulty))
    assert all(solve(deal(number, rules), AMPLE).line for number, rules, *_ in reserve())


def test_the_reserve_is_graded_as_the_solver_grades():
    for number, rules, difficulty, par in random.Random(1).sample(list(reserve()), 60):
        found = assess(deal(number, rules), AMPLE)
        assert (found.difficulty, found.solution.moves) == (difficulty, par)
