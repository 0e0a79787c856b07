"""Starts that meet in the database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.challenges import attempts
from tests.challenges.playing import send


@pytest.mark.skipif(connection.vendor == "sqlite", reason="Only PostgreSQL has two writers.")
@pytest.mark.django_db(transaction=True)
def test_two_players_start_each_others_challenges_at_once(owner, stranger, monkeypatch):
    sent, both_locked, lock = [], Barrier(2, timeout=60), attempts.lock_player
    for number, sender in enumerate((owner, stranger), 1):
        sender.deal(deal=number)
        sender.play("1e")
        sender.do("resign")
        sent.append(send(sender))

    def lock_and_meet(player):
        lock(player)
        both_locked.wait()

    def start(visitor, challenge):
        try:
            return visitor.post("/api/games", {"challenge": challenge}).status_code
        finally:
            connection.close()

    monkeypatch.setattr(attempts, "lock_player", lock_and_meet)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(start, (stranger, owner), sent)) == [200, 200]
