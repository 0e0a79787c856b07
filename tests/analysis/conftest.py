import threading

import pytest

from games.analysis import reviews, solutions
from games.core import queues
from tests.harness.reference import LOSSES


def lose(visitor, game=LOSSES[0]):
    """Play one of the reference losses, make it final, and return its id."""
    visitor.play_reference(game)
    return visitor.do("resign")["id"]


def review(visitor, game_id):
    response = visitor.get(f"/api/games/{game_id}/review")
    assert response.status_code == 200, response.content
    return response.json()


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.fixture
def hold_the_queue(monkeypatch):
    """Makes searches wait in a queue, as on a server. Returns a function that runs the next."""

    def hold(**limits):
        lane, serving = queues.Lane("held", **limits), threading.Event()
        serving.set()
        monkeypatch.setattr(queues, "_serving", serving)
        monkeypatch.setattr(queues, "PATIENT", lane)
        monkeypatch.setattr(reviews, "PATIENCE_SECONDS", 0)
        monkeypatch.setattr(solutions, "PATIENCE_SECONDS", 0)
        return lambda: queues._run(lane._queue.get_nowait())

    return hold
