from datetime import UTC, datetime, timedelta

import pytest

from eightoff_site.ops import housekeeping
from games.models import Game
from tests.harness.reference import LOSSES


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, tzinfo=UTC), tick=False)
    return lambda **span: time_machine.shift(timedelta(**span))


def heartbeat(visitor, *, visible=True):
    return visitor.send({"type": "presence", "visible": visible})


def test_the_clock_counts_while_a_page_shows_the_game(wait, guest):
    guest.deal(deal=1)
    for _ in range(4):
        wait(seconds=5)
        answer = heartbeat(guest)
    assert answer == {"type": "presence", "version": 0, "clock_ms": 20_000, "clock_running": True}
    wait(seconds=2)
    assert guest.play("1e")["clock_ms"] == 22_000


def test_hours_away_from_the_page_do_not_count(wait, guest):
    guest.deal(deal=1)
    wait(seconds=3)
    heartbeat(guest, visible=False)
    wait(hours=5)
    assert (guest.state()["clock_ms"], guest.game["clock_running"]) == (3000, False)
    assert heartbeat(guest)["clock_ms"] == 3000


def test_a_page_that_vanishes_is_charged_ten_seconds_at_most(wait, guest):
    guest.deal(deal=1)
    wait(hours=5)
    assert guest.play("1e")["clock_ms"] == 10_000


def test_the_clock_stops_in_a_loss_and_carries_on_after_undo(wait, guest):
    guest.play_reference(LOSSES[0])
    wait(seconds=7)
    assert guest.do("undo")["clock_ms"] == 0
    wait(seconds=4)
    guest.do("resign")
    wait(seconds=4)
    assert heartbeat(guest)["clock_ms"] == 4000


def test_a_game_untouched_for_30_days_is_resigned(wait, guest):
    guest.deal(deal=1)
    guest.play("1e")
    wait(days=29, hours=23)
    assert guest.state()["status"] == "playing"
    wait(hours=1)
    assert guest.get("/").context["boot"]["game"] is None
    assert (guest.state()["status"], guest.game["ending"]) == ("lost", "abandoned")


def test_housekeeping_resigns_old_games_and_drops_those_without_a_move(wait, guest):
    guest.deal(deal=2)
    guest.deal(deal=1)
    guest.play("1e")
    wait(days=32)
    housekeeping.tidy()
    assert list(Game.objects.values_list("deal__number", "ending")) == [(1, "abandoned")]
