"""Studying in the background: its order, its pace, and what a restart or a failure does to it."""

import time
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from games.coach import agenda, studying
from games.core import queues, steady
from games.models import Game, Study
from tests.coach.test_coach import coach, half_right, one_move
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor
from tests.history.seeding import finished, player_of


@pytest.fixture
def worker(monkeypatch):
    """As in a server, but the test does the thread's work."""
    fresh = agenda.Agenda()
    monkeypatch.setattr(agenda, "_agenda", fresh)
    monkeypatch.setattr(steady, "_tasks", [agenda.work])
    return fresh


def order_of_study(worker):
    order = []
    while worker.work():
        order += Study.objects.exclude(game__in=order).values_list("game", flat=True)
    return order


def old_games(name, count):
    """Newest first."""
    now, player = timezone.now(), player_of(name)
    return [finished(player, n, at=now - timedelta(days=n)).id for n in range(1, count + 1)]


def test_a_game_is_studied_after_it_ends_and_not_by_the_move_or_the_page(guest, worker):
    game = half_right(guest)
    assert (coach(guest)["pending"], coach(guest)["games"]) == (1, [])
    assert "Studying 1 more game…" in guest.get("/coach").text
    assert guest.get(f"/api/games/{game}/accuracy").status_code == 202
    assert worker.work()
    assert (coach(guest)["pending"], len(coach(guest)["games"])) == (0, 1)


def test_nobody_is_asked_for_more_games_while_enough_are_being_studied(owner, worker):
    old_games("owner", 5)
    page = owner.get("/coach").text
    assert ("Studying 5 more games…" in page, "Play a game" in page) == (True, False)


def test_a_sweep_finds_every_older_game_newest_first(owner, worker, monkeypatch):
    monkeypatch.setattr(agenda, "_SWEPT_AT_ONCE", 2)
    games = old_games("owner", 5)
    twin = Game.objects.get(id=games[1]).created_at
    Game.objects.filter(id=games[2]).update(created_at=twin)
    first, *tied, fourth, fifth = order_of_study(worker)
    assert ([first, fourth, fifth], set(tied)) == ([games[0], *games[3:]], set(games[1:3]))


def test_a_long_backlog_does_not_hold_up_another_players_game(owner, stranger, guest, worker):
    unasked, backlog = old_games("stranger", 1), old_games("owner", 3)
    coach(owner)
    fresh = half_right(guest)
    assert order_of_study(worker) == [backlog[0], fresh, *backlog[1:], *unasked]


def test_a_hard_game_makes_way_and_is_finished_later(owner, guest, worker, monkeypatch):
    monkeypatch.setattr(agenda, "TURN_SECONDS", 0)  # so that two choices make a game hard
    hard = half_right(owner)
    assert (worker.work(), worker.work(), coach(owner)["pending"]) == (True, True, 1)
    easy = one_move(guest, deal=2)
    assert order_of_study(worker) == [easy, hard]
    assert coach(owner)["games"] == [{"id": hard, "accuracy": 0.5}]


def test_a_game_that_another_process_has_claimed_is_left_to_it(guest, worker):
    game = half_right(guest)
    cache.add(f"study:{game}", True)
    assert order_of_study(worker) == []
    cache.clear()  # that process died, and its claim ran out
    coach(guest)
    assert order_of_study(worker) == [game]


def test_a_game_that_is_studied_twice_or_erased_meanwhile_is_no_error(guest):
    game = half_right(guest)
    first, second, third = (studying.Sitting.of(game) for _ in range(3))
    assert (first.finishes_within(60), second.finishes_within(60)) == (True, True)
    assert Study.objects.get().game.mistakes.count() == 1
    Game.objects.all().delete()
    assert (third.finishes_within(60), Study.objects.count()) == (True, 0)


class Clocks:
    """Stands in for the `time` module. The rest of the process uses `load` of a core."""

    def __init__(self, load):
        self.load, self.worked, self.slept = load, 0, 0

    def thread_time(self):
        return self.worked

    def process_time(self):
        return self.worked + self.load * self.slept

    def sleep(self, seconds):
        self.slept += seconds

    def task(self):
        self.worked += 0.02
        return True


@pytest.mark.parametrize(("load", "share"), [(0, 0.5), (0.7, 0.1), (0.9, 0.02)])
def test_the_work_takes_a_small_share_of_a_busy_process(monkeypatch, load, share):
    monkeypatch.setattr(steady, "time", clocks := Clocks(load))
    assert steady.take_turn(clocks.task)
    assert clocks.worked / (clocks.worked + clocks.slept) == pytest.approx(share)


def test_it_waits_for_a_hint_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(steady, "time", clocks := Clocks(0))
    monkeypatch.setattr(queues, "PROMPT", ["a hint that never ends"])
    waited = []
    steady.take_turn(lambda: waited.append(clocks.slept))
    assert waited == [pytest.approx(0.5)]


def test_a_failure_is_logged_and_the_work_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    assert steady.take_turn(lambda: 1 / 0)
    assert "ZeroDivisionError" in caplog.text


def test_a_server_studies_a_game_unasked_and_again_after_losing_its_work(own_site):
    def studies():
        return own_site.shell("print(Study.objects.count())")

    visitor = RemoteVisitor(own_site)
    game = half_right(visitor)
    eventually(lambda: studies() == "1", 180)
    own_site.kill()
    own_site.shell("Mistake.objects.all().delete(); Study.objects.all().delete()")
    own_site.start()
    eventually(lambda: studies() == "1", 180)
    assert coach(visitor)["games"] == [{"id": game, "accuracy": 0.5}]
    assert "Traceback" not in own_site.log
