from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games import solver
from games.core import idle
from games.engine import STANDARD, Rules, deal, parse_line
from games.models import Deal, StockedDeal
from games.play import par, reserve, stock
from games.play.secret_deals import secret_deal
from games.play.stock import Shelf
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor


@pytest.fixture(autouse=True)
def _a_new_process(monkeypatch):
    monkeypatch.setattr(stock, "_misses", Counter())
    monkeypatch.setattr(stock, "SETTLING_SECONDS", 10**9)


def fill():
    while stock.refill_one():
        pass


def stocked_numbers():
    return set(StockedDeal.objects.values_list("deal__number", flat=True))


def test_a_crowd_at_an_empty_shelf_shares_no_deal_and_waits_for_no_search(guest, monkeypatch):
    monkeypatch.setattr(solver, "find_deal", pytest.fail)
    monkeypatch.setattr(par, "solve_soon", pytest.fail)
    games = [guest.deal(difficulty="expert", any_card=True) for _ in range(80)]
    assert len({game["deal"] for game in games}) == 80
    assert {(game["winnable"], game["difficulty"]) for game in games} == {(True, "expert")}
    assert all(game["par"] for game in games)


def test_a_reserve_deal_gets_its_line_when_an_admin_looks(guest, staff):
    game = guest.deal(difficulty="easy")
    stored = Deal.objects.get(solution="")
    line = staff.get(f"/admin/games/deal/{stored.pk}/change/").context["solution"]["line"]
    assert sum(not move.goes_home for move in parse_line(" ".join(line))) == game["par"]


def test_a_used_up_reserve_still_deals_each_player_something_new(owner, stranger, monkeypatch):
    few = frozenset(sorted(reserve.numbers(STANDARD, solver.Difficulty.EASY))[:3])
    monkeypatch.setattr(reserve, "numbers", lambda *_: few)
    for player in (owner, stranger):
        assert {player.deal()["deal"] for _ in range(3)} == few
    assert owner.deal()["deal"] in few


@pytest.mark.parametrize("rules", [Rules(), Rules(4), Rules(6, any_card=True)], ids=str)
def test_what_was_asked_for_is_stocked_and_then_handed_out_once(guest, rules):
    order = {"cells": rules.cells, "any_card": rules.any_card, "difficulty": "medium"}
    assert not stock.refill_one()
    guest.deal(**order)
    fill()
    (number,) = stocked_numbers()

    game = guest.deal(**order)

    assert (game["deal"], game["difficulty"], game["par_proved"]) == (number, "medium", True)
    assert deal(number, rules).play_line(parse_line(Deal.objects.get(number=number).solution)).won
    assert not stocked_numbers()
    assert stock.refill_one()


@pytest.mark.parametrize("rules", [Rules(), Rules(4)], ids=str)
def test_a_secret_deal_is_stocked_apart_and_has_no_number(guest, rules):
    secret_deal(rules, solver.Difficulty.MEDIUM)
    fill()
    stocked = StockedDeal.objects.get().deal
    assert guest.deal(cells=rules.cells, difficulty="medium")["deal"]

    assert secret_deal(rules, solver.Difficulty.MEDIUM) == stocked
    assert (stocked.number, stocked.rules, stocked.difficulty) == (None, rules, "medium")
    assert stocked.start.play_line(parse_line(stocked.solution)).won


def test_a_settled_site_stocks_every_shelf_and_then_rests(db, monkeypatch):
    monkeypatch.setattr(stock, "SETTLING_SECONDS", 0)
    filled, assessment = [], solver.assess(deal(2))
    monkeypatch.setattr(stock, "LEAST_STANDARD", 2)
    monkeypatch.setattr(stock, "LEAST_OTHER", 1)

    def restock(shelf):
        filled.append(shelf)
        stock._shelve(shelf, deal(len(filled), shelf.rules), len(filled), assessment)

    monkeypatch.setattr(stock, "_restock", restock)
    fill()
    assert (len(set(filled)), len(filled)) == (2 * 10 * 5, 2 * (10 * 5 + 5))


def test_a_par_that_was_left_unproved_is_not_stocked(db, monkeypatch):
    hurried = solver.Assessment(solver.solve(deal(1)), None, solver.Difficulty.EASY)
    monkeypatch.setattr(solver, "find_deal", lambda *_: (0, hurried))
    stock._restock(Shelf(STANDARD, None))
    assert not Deal.objects.exists()


def test_takers_at_the_same_moment_get_different_deals(transactional_db):
    shelf, assessment = Shelf(STANDARD, None), solver.assess(deal(2))
    for number in range(1, 13):
        stock._shelve(shelf, deal(number), number, assessment)

    def take(_):
        try:
            found = stock.take(shelf)
            return found.number if found else 0
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(take, range(14))) == [0, 0, *range(1, 13)]


def test_idle_work_that_fails_does_not_stop_the_rest(caplog):
    left = [True, False]
    tasks = [lambda: 1 / 0, lambda: left.pop(0)]
    idle.wake(*tasks)
    idle._work_a_spell([lambda: pytest.fail("Nobody woke this one."), *tasks])
    assert True not in left
    assert "ZeroDivisionError" in caplog.text


def test_a_server_refills_by_itself(site):
    order = {"cells": 5, "any_card": True, "difficulty": "easy"}
    in_reserve, visitor = reserve.numbers(Rules(5, any_card=True), None), RemoteVisitor(site)
    site.wait_for_solver()
    visitor.deal(**order)
    query = "print(StockedDeal.objects.filter(shelf='5 1 easy').count())"
    eventually(lambda: site.shell(query) != "0", 180)
    assert visitor.deal(**order)["deal"] not in in_reserve
