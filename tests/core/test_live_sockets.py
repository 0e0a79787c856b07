import asyncio

import pytest
from django.db import OperationalError

from games.core import live
from games.core.sockets import changes, feed


def opened(socket, log, name):
    """A socket that is past its handshake, and whose messages are logged."""

    async def send(event):
        log.append((name, event["text"]))

    socket._tasks, socket._open, socket._refreshing, socket.base_send = set(), True, False, send
    return socket


def test_a_burst_of_changes_is_one_message_to_each_page_and_pages_take_turns(monkeypatch):
    class Page(changes.ChangeSocket):
        _greeted = True

    async def pause(seconds):
        if seconds == changes.TURN_SECONDS:
            log.append("turn")
        await pass_time(0)

    async def burst():
        first, gone, second = (opened(Page(), log, name) for name in ("first", "gone", "second"))
        gone._open = False
        for socket in [first, gone, second] * 100:
            socket.nudged()
        await asyncio.gather(*first._tasks, *gone._tasks, *second._tasks)

    log, pass_time, changed = [], asyncio.sleep, '{"type":"changed"}'
    monkeypatch.setattr(asyncio, "sleep", pause)
    asyncio.run(burst())
    assert log == [("first", changed), "turn", ("second", changed), "turn"]


@pytest.fixture
def scores(monkeypatch):
    """A feed whose readings are the items of its `coming`, each taken once."""

    class Scores(feed.FeedSocket):
        topic, coming, patience = "scores", [], 3600

        @classmethod
        def read(cls, topic):
            if isinstance(reading := cls.coming.pop(0), Exception):
                raise reading
            return reading

        @classmethod
        def fresh_for(cls, snapshot):
            return cls.patience if cls.coming else 3600

        def message(self, snapshot):
            return snapshot

    monkeypatch.setattr(feed, "REST_SECONDS", 0)
    monkeypatch.setattr(feed, "_RETRY_SECONDS", 0)
    return Scores


async def watching(sort, log, name):
    socket = opened(sort(), log, name)
    socket.subscribe()
    await socket.refresh()
    return socket


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


def test_a_feed_is_read_once_for_a_burst_of_changes_however_many_watch(scores):
    async def watch():
        sockets = [await watching(scores, log, name) for name in range(50)]
        await until(lambda: len(log) == 50)
        for _ in range(100):
            live.nudge("scores")
        await until(lambda: len(log) == 100)
        sockets.append(await watching(scores, log, "late"))
        for socket in sockets:
            socket.unsubscribe()

    log, scores.coming = [], ["0:0", "1:0", "never read"]
    asyncio.run(watch())
    assert set(log[:100]) == {(name, score) for name in range(50) for score in ("0:0", "1:0")}
    assert (log[100:], scores.coming) == ([("late", "1:0")], ["never read"])
    assert "scores" not in feed._feeds | live._listeners


def test_a_feed_outlasts_an_outage_and_a_lost_nudge_and_repeats_no_message(scores):
    async def watch():
        socket = await watching(scores, log, "one")
        await until(lambda: len(log) == 2)
        socket.unsubscribe()

    log, scores.patience = [], 0
    scores.coming = [OperationalError(), "0:0", "0:0", "0:0", "1:0"]
    asyncio.run(watch())
    assert log == [("one", "0:0"), ("one", "1:0")]


def test_a_feed_hears_the_topics_of_its_parts_until_its_last_watcher_leaves(scores):
    async def watch():
        socket = await watching(scores, log, "one")
        await until(lambda: len(log) == 2)
        live.nudge("a game")
        await until(lambda: len(log) == 3)
        socket.unsubscribe()

    log, scores.coming = [], ["before listening", "since", "nudged"]
    scores.parts_of = lambda snapshot: {"a game"}
    asyncio.run(watch())
    assert [text for _, text in log] == ["before listening", "since", "nudged"]
    assert "a game" not in live._listeners
