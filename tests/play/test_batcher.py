import asyncio
import json
import threading

import pytest
from django.db import OperationalError

from games.play import batcher
from games.play.messages import Command
from games.play.store import Outcome, Request

LONG_ENOUGH = 60  # only ends a failure


def answered(name):
    return Outcome(Command(name, 0, "undo"), None)


def ask(*games):
    """Ask for all at once, and return the replies."""

    async def run():
        shared = batcher.Batcher()
        answers = [shared.submit(Request(game, None)) for game in games]
        return await asyncio.wait_for(asyncio.gather(*answers), LONG_ENOUGH)

    return [json.loads(each.frame) if each.frame else each.reply() for each in asyncio.run(run())]


def test_requests_that_arrive_together_share_a_commit_unless_they_share_a_game(monkeypatch):
    commits = []

    def settle(requests, preview):
        commits.append([request.game_id for request in requests])
        return [answered(request.game_id) for request in requests]

    monkeypatch.setattr(batcher, "settle", settle)
    assert [reply["reply_to"] for reply in ask(*"abac")] == list("abac")
    assert commits == [list("abc"), ["a"]]


def test_the_next_batch_forms_during_a_stalled_commit_and_waits_for_no_company(monkeypatch):
    commits, stalled, freed = [], threading.Event(), threading.Event()

    def settle(requests, preview):
        commits.append([request.game_id for request in requests])
        stalled.set()
        assert freed.wait(LONG_ENOUGH)  # which only the event loop can end
        return [answered(request.game_id) for request in requests]

    async def run():
        shared = batcher.Batcher()
        answers = [shared.submit(Request(game, None)) for game in "abc"]
        await asyncio.to_thread(stalled.wait)
        answers += [shared.submit(Request(game, None)) for game in "de"]
        freed.set()
        return await asyncio.gather(*answers)

    monkeypatch.setattr(batcher, "settle", settle)
    assert not any(outcome.refusal for outcome in asyncio.run(run()))
    assert commits == [list("abc"), list("de")]


@pytest.fixture
def patient(monkeypatch):
    """The event loop always gets the preview, and any needless wait would outlast the test."""
    monkeypatch.setattr(batcher, "_SECONDS_FOR_A_BATCH", 2 * LONG_ENOUGH)


def test_a_reply_that_was_written_ahead_is_not_sent_if_its_commit_fails(monkeypatch, patient):
    def settle(requests, preview):
        preview([answered("never stored")])
        raise OperationalError("disk full")

    monkeypatch.setattr(batcher, "settle", settle)
    assert ask("a")[0]["error"]["code"] == "unavailable"


def test_a_commit_that_is_made_again_gets_new_replies(monkeypatch, patient):
    def settle(requests, preview):
        preview([answered("first try")])
        return [answered("second try")]

    monkeypatch.setattr(batcher, "settle", settle)
    assert ask("a")[0]["reply_to"] == "second try"


def test_a_broken_game_neither_fails_nor_holds_up_its_neighbours(monkeypatch, patient):
    def settle(requests, preview):
        return [answered({"a": "a", "c": "c"}[request.game_id]) for request in requests]

    monkeypatch.setattr(batcher, "settle", settle)
    assert [reply["reply_to"] for reply in ask(*"abc")] == ["a", None, "c"]


def test_a_backlog_is_settled_in_order_and_in_batches_of_a_bounded_size(monkeypatch):
    commits = []

    def settle(requests, preview):
        commits.append("".join(request.game_id for request in requests))
        return [answered(request.game_id) for request in requests]

    monkeypatch.setattr(batcher, "settle", settle)
    monkeypatch.setattr(batcher, "_LARGEST_BATCH", 3)
    ask(*"abbacdef")
    assert commits == ["abc", "bad", "ef"]
