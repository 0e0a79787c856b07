import pytest
from pytest_django.asserts import assertContains

from games import solver
from games.analysis import board, move_costs
from games.core import limits
from games.engine import Move, Rules, deal, format_board, format_line, parse_line
from games.models import Game, Player
from games.solver import Budget, Solution, Verdict
from tests.analysis.conftest import refusal
from tests.analysis.test_spoilers import finish_the_daily
from tests.harness.reference import LOSSES

LINE = parse_line(LOSSES[1]["moves"])
BEFORE_THE_LOSS = deal(2).play_line(LINE[:19])


def analyse(visitor, **keys):
    response = visitor.post("/api/analysis", keys)
    assert response.status_code == 200, response.content
    return response.json()


def test_the_position_after_the_moves_is_solved_under_named_rules_and_nothing_is_stored(guest):
    players = Player.objects.count()

    found = analyse(guest, deal=2, moves=format_line(LINE[:19]))

    assert (found["moves"], found["shortest"], found["costs"]) == (12, True, None)
    assert (found["cells"], found["any_card"]) == (8, False)
    assert found["board"] == format_board(BEFORE_THE_LOSS)
    assert BEFORE_THE_LOSS.play_line(map(Move.parse, found["solution"])).won
    assert found["reason"]["goal"]
    assert (Game.objects.count(), Player.objects.count()) == (0, players)


@pytest.mark.parametrize(
    "position",
    [BEFORE_THE_LOSS, deal(2), deal(2, Rules(6, any_card=True)).play_line(parse_line("2h ah 1e"))],
    ids=["losing moves", "cards can go home", "other rules"],
)
def test_every_legal_move_costs_what_a_search_after_it_says(guest, position):
    def gist(move):
        after = position.play(move)
        return tuple(sorted(after.columns)), after.foundations

    found = analyse(guest, board=format_board(position), costs=True)

    costs = {gist(Move.parse(option["move"])): option for option in found["costs"]}
    assert costs.keys() == set(map(gist, position.legal_moves()))
    assert found["costs"][0]["cost"] == 0
    for option in found["costs"]:
        move = Move.parse(option["move"])
        moves = solver.shortest(position.play(move)).moves
        cost = None if moves is None else moves + (not move.goes_home) - found["moves"]
        assert option["cost"] == cost or not option["proved"]
        line = parse_line(" ".join([option["move"], *option["solution"]]))
        assert position.play_line(line).won == (option["verdict"] == "winnable")
    assert any(option["proved"] and option["cost"] != 0 for option in found["costs"])


def test_a_won_position_and_a_lost_one_have_no_moves_to_cost(guest):
    win = format_line(solver.shortest(deal(2)).line)

    won = analyse(guest, deal=2, moves=win, costs=True)
    lost = analyse(guest, deal=2, moves=LOSSES[1]["moves"], costs=True)

    assert (won["moves"], won["costs"]) == (0, [])
    assert (lost["verdict"], lost["costs"]) == ("unwinnable", [])


def test_what_time_left_undecided_is_neither_proved_nor_remembered(guest, monkeypatch):
    keys = {"deal": 3, "moves": "1e", "costs": True}
    with monkeypatch.context() as hurried:
        hurried.setattr(board, "BUDGET", Budget(seconds=0))
        hurried.setattr(move_costs, "SECONDS", 0)
        found = analyse(guest, **keys)

    assert not found["shortest"]
    assert {option["proved"] for option in found["costs"]} == {False}
    assert analyse(guest, **keys)["shortest"]


def test_a_longer_search_is_built_on(guest, monkeypatch):
    monkeypatch.setattr(board, "BUDGET", Budget(seconds=0))
    moves = guest.post("/api/solve", {"deal": 4}).json()["moves"]

    found = analyse(guest, deal=4)

    assert (found["moves"], found["shortest"]) == (moves, True)


def test_costs_are_unproved_beside_an_unproved_win_even_if_they_shorten_it():
    long_win = solver.solve(deal(2))
    assert long_win.moves > 14

    best, costs = move_costs.costs_in(deal(2), long_win)

    assert best.moves < long_win.moves
    assert not best.shortest
    assert not any(option["proved"] for option in costs if option["cost"] is not None)


def test_searching_every_move_decides_a_position_that_was_unknown():
    best, _ = move_costs.costs_in(BEFORE_THE_LOSS, Solution(Verdict.UNKNOWN))

    assert (best.moves, best.shortest) == (12, True)


@pytest.mark.parametrize("keys", [{}, {"costs": True}, {"moves": "1e"}, {"any_card": True}])
def test_an_open_daily_is_declined(guest, keys):
    text = format_board(Game.objects.get(id=finish_the_daily(guest)).deal.start)

    assert refusal(guest.post("/api/analysis", {"board": text, **keys})) == (400, "declined")


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"moves": "12"}, "Only 7♠ goes on 8♠"), ({"costs": "yes"}, "costs"), ({"cells": 3}, "cells")],
)
def test_a_bad_question_is_told_its_fault(guest, keys, words):
    assertContains(guest.post("/api/analysis", {"deal": 1, **keys}), words, status_code=400)


def test_it_shares_the_limit_on_searches(guest, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "SEARCHES_PER_ASKER", limits.Rate("one", 1, 10**9))

    assert guest.post("/api/solve", {"deal": 2}).status_code == 200
    assert refusal(guest.post("/api/analysis", {"deal": 2})) == (429, "rate_limited")
