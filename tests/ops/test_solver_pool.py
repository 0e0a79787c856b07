import contextvars
import threading

import pytest

from games.core import queues
from games.core.refusal import Refusal


@pytest.fixture
def lane(monkeypatch):
    """A server's lane whose thread has not started, so that work stays queued."""
    for flag in ("_serving", "_warm"):
        monkeypatch.setattr(queues, flag, threading.Event())
        getattr(queues, flag).set()
    return queues.Lane("test", capacity=3, per_owner=2)


def test_one_player_cannot_fill_the_queue_and_a_full_one_says_try_again(lane):
    lane.submit(1, "eager", int)
    lane.submit(2, "eager", int)
    with pytest.raises(Refusal, match="busy"):
        lane.submit(3, "eager", int)
    lane.submit(3, "patient", int)
    with pytest.raises(Refusal) as refusal:
        lane.submit(4, "late", int)
    assert "try again" in str(refusal.value.message)


def test_work_asked_for_twice_is_done_once_on_the_lanes_own_thread(lane):
    first = lane.submit("same", "one", threading.current_thread)
    second = lane.submit("same", "another", pytest.fail)
    worker = threading.Thread(target=lane.work_forever, daemon=True)
    worker.start()
    assert queues.wait_for(first) is queues.wait_for(second) is worker


def start(lane):
    threading.Thread(target=lane.work_forever, daemon=True).start()


def test_owners_take_turns(lane):
    done = []
    asked = [("a1", "a"), ("a2", "a"), ("b1", "b")]
    jobs = [lane.submit(key, owner, lambda key=key: done.append(key)) for key, owner in asked]
    start(lane)
    for job in jobs:
        queues.wait_for(job)
    assert done == ["a1", "b1", "a2"]


def test_work_that_nobody_waits_for_is_not_done_and_frees_its_place(lane):
    done = []
    for key in range(10):
        with pytest.raises(Refusal):
            queues.wait_for(lane.submit(key, "impatient", lambda: done.append("abandoned")), 0)
    polled = lane.submit("polled", "a page", lambda: done.append("polled"))
    assert not queues.finishes(polled, 0, keep=600)
    start(lane)
    queues.wait_for(lane.submit("next", "another", int))
    assert done == ["polled"]


def test_a_request_stops_waiting_when_its_client_hangs_up(lane):
    def hang_up_and_wait():
        queues.client_left.set(left := threading.Event())
        left.set()
        queues.wait_for(lane.submit("hint", "gone", int), 10**6)

    with pytest.raises(Refusal):
        contextvars.copy_context().run(hang_up_and_wait)
    lane.submit("next", "another", int)
    assert "hint" not in lane


def test_a_full_queue_refuses_a_hint_without_marking_the_game_and_still_deals(
    lane, guest, monkeypatch
):
    lane.capacity = 0
    monkeypatch.setattr(queues, "PROMPT", lane)
    monkeypatch.setattr(queues, "BACKGROUND", lane)
    assert guest.deal()["winnable"]
    reply = guest.attempt("hint")
    assert (reply["error"]["code"], reply["game"]["assisted"]) == ("busy", False)
