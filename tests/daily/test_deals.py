import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from django.db import connection

from games import solver
from games.core import queues
from games.core.refusal import Refusal
from games.daily import deals, patterns
from games.engine import STANDARD, parse_line
from games.models import DailyDeal, Deal
from tests.daily.contest import DAY, TODAY, page, start


def test_a_week_of_deals_is_winnable_in_par_and_climbs_from_monday_to_sunday(db):
    scores = []
    for offset in range(7):
        deal = deals.daily_deal(date(2027, 3, 8) + offset * DAY).deal
        line = parse_line(deal.solution)
        assert deal.start.play_line(line).won
        assert deal.par == sum(not move.goes_home for move in line)
        assert (deal.number, deal.rules, deal.par_proved) == (None, STANDARD, True)
        scores.append(deal.par + solver.fewest_cells(deal.start))
    assert scores == sorted(set(scores))


def test_each_band_lies_within_its_grade():
    for band in deals.WEEK:
        assert {solver.grade(score, 4) for score in band.scores} == {band.difficulty}


def test_a_deal_does_not_follow_from_its_date(db):
    first = deals.daily_deal(TODAY).deal.board
    DailyDeal.objects.all().delete()
    assert deals.daily_deal(TODAY).deal.board != first


def test_everyone_gets_the_same_deal(guest, owner):
    assert start(guest)["columns"] == start(owner)["columns"]


def test_simultaneous_first_requests_get_the_same_deal(transactional_db, monkeypatch):
    both_have_searched, search = threading.Barrier(2), deals._search

    def search_then_meet(day):
        found = search(day)
        both_have_searched.wait(600)
        return found

    def ask(day):
        try:
            return deals.daily_deal(day).deal.board
        finally:
            connection.close()

    monkeypatch.setattr(deals, "_search", search_then_meet)
    with ThreadPoolExecutor(2) as threads:
        boards = list(threads.map(ask, [TODAY, TODAY]))
    assert boards == [Deal.objects.get().board] * 2


def test_a_deal_can_be_replaced_until_its_date_opens(db, clock):
    day = TODAY + 2 * DAY
    first = deals.daily_deal(day).deal
    second = deals.replace(day).deal
    assert deals.daily_deal(day).deal == second != first
    clock.shift(DAY)
    with pytest.raises(Refusal):
        deals.replace(day)
    assert deals.daily_deal(day).deal == second


def test_a_replacement_found_after_the_date_opened_is_not_used(db, clock, monkeypatch):
    day, search = TODAY + 2 * DAY, deals._search
    first = deals.daily_deal(day).deal
    monkeypatch.setattr(deals, "_search", lambda day: (clock.shift(DAY), search(day))[1])
    with pytest.raises(Refusal):
        deals.replace(day)
    assert deals.daily_deal(day).deal == first


def test_looking_at_past_dates_makes_no_deal(guest):
    page(guest, "/daily/2026-05-04")
    page(guest, "/daily/calendar/2026/5")
    assert not DailyDeal.objects.exists()


@pytest.fixture
def stalled_solver(monkeypatch):
    """A server whose solver is still compiling: work queues up, and none is done."""
    serving = threading.Event()
    serving.set()
    monkeypatch.setattr(queues, "_serving", serving)
    monkeypatch.setattr(solver, "is_compiled", lambda: False)
    for name in ("PROMPT", "PATIENT", "BACKGROUND"):
        lane = getattr(queues, name)
        empty = queues.Lane(lane.name, capacity=lane.capacity, per_owner=lane.per_owner)
        monkeypatch.setattr(queues, name, empty)


def test_past_dates_share_one_owners_places_in_the_queue(guest, stalled_solver, monkeypatch):
    monkeypatch.setattr(queues, "is_compiling", lambda: False)
    queues.PATIENT.per_owner = 2
    for back in (10, 11):
        assert deals.daily_deal_if_quick(TODAY - back * DAY) is None
    response = guest.post("/api/games", {"daily": "2026-01-01"})
    assert (response.status_code, response.json()["error"]["code"]) == (429, "busy")
    assert (len(queues.PATIENT._jobs), len(queues.PROMPT._jobs)) == (2, 0)


def test_the_page_does_not_wait_for_a_solver_that_is_compiling(guest, stalled_solver):
    response = page(guest)
    assert response.context["deal"] is None
    assert "Start" in response.text
    assert len(queues.PROMPT._jobs) == 1


@pytest.mark.parametrize("weekday", range(7))
def test_a_deal_made_while_the_solver_compiles_is_in_its_band(db, stalled_solver, weekday):
    deal = deals.daily_deal(date(2027, 3, 8) + weekday * DAY).deal
    found, band = solver.assess(deal.start, solver.Budget(600)), deals.WEEK[weekday]
    assert (deal.number, deal.par, deal.difficulty) == (None, found.solution.moves, band.difficulty)
    assert deal.par + found.fewest_cells - 4 in band.scores
    assert len(queues.PROMPT) == len(queues.PATIENT) == 0


def test_start_does_not_wait_for_the_compiler_and_its_deal_stands(guest, owner, stalled_solver):
    page(guest)
    first = start(guest)
    queues._run(queues.PROMPT._queue.get_nowait())  # the search that the page had asked for
    assert (first["ranked"], start(owner)["columns"]) == (True, first["columns"])


def test_each_band_has_hundreds_of_patterns_and_each_pattern_many_boards(db, monkeypatch):
    every = patterns.patterns()
    for band in deals.WEEK:
        assert sum(par + cells - 4 in band.scores for _, par, cells in every) >= 200
    monkeypatch.setattr(patterns, "patterns", lambda: every[:1])
    assert len({patterns.store_one(range(100)).board for _ in range(4)}) == 4
