import asyncio

import pytest

from games.play import batcher
from games.play.store import Outcome, Request


@pytest.fixture
def commits(monkeypatch):
    """The games of each commit. Any wait for company would outlast the test."""
    made = []

    def settle(requests):
        made.append([request.game_id for request in requests])
        return [Outcome(None, None) for _ in requests]

    monkeypatch.setattr(batcher, "settle", settle)
    monkeypatch.setattr(batcher, "_SECONDS_FOR_EACH_EXPECTED", 3600)
    monkeypatch.setattr(batcher, "_LONGEST_WAIT", 3600)
    return made


def play(*rounds):
    """Each round's games ask one after another, and the next begins once all are answered."""

    async def run():
        shared = batcher.Batcher()
        for number, games in enumerate(rounds):
            answers = []
            for game in games:
                answers.append(shared.submit(Request(game, None)))
                for _ in range(5 * number):  # long enough for a hasty commit to start
                    await asyncio.sleep(0)
            await asyncio.wait_for(asyncio.gather(*answers), 60)

    asyncio.run(run())


def test_a_lone_player_never_waits_for_company(commits):
    play("a", "a", "b")
    assert commits == [["a"], ["a"], ["b"]]


def test_a_crowd_that_trickles_in_shares_one_commit(commits):
    play("abc", "def")
    assert commits == [list("abc"), list("def")]


def test_company_that_does_not_come_is_not_waited_for_long(commits, monkeypatch):
    monkeypatch.setattr(batcher, "_LONGEST_WAIT", 0.001)
    play("abc", "a")
    assert commits == [list("abc"), ["a"]]
