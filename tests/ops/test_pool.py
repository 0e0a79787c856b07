"""The causes of a slow return after a PostgreSQL outage. tests/benchmarks/outage.py times it."""

import contextlib

import pytest
from django.db.utils import ConnectionHandler

from eightoff_site import environment
from games.core.sockets import database as threads
from tests.harness.services import Postgres, require
from tests.harness.site import eventually

pytestmark = [pytest.mark.slow, pytest.mark.waits]


@pytest.fixture(scope="module")
def postgres():
    require("pg_ctl")
    with Postgres() as server:
        yield server


@pytest.fixture
def database(postgres, monkeypatch, tmp_path, django_db_blocker):
    """A connection with the site's settings, whose pool has grown to ten."""
    monkeypatch.setenv("DATABASE_URL", postgres.url)
    database = ConnectionHandler({"default": {}, "own": environment.database(tmp_path)})["own"]
    database.pool.open()
    with contextlib.ExitStack() as stack:
        for _ in range(10):
            stack.enter_context(database.pool.connection(timeout=60))
    with django_db_blocker.unblock():
        yield database
        database.close()
    database.close_pool()


def test_one_dead_connection_replaces_all_the_others(postgres, database, monkeypatch):
    postgres.stop()
    postgres.start()
    monkeypatch.setattr(database.pool, "timeout", 60)
    with database.cursor() as cursor:
        assert cursor.execute("SELECT 1").fetchone() == (1,)
    stats = database.pool.get_stats()
    assert stats["requests_num"] == 10 + 2  # the dead one, and then a new one


def test_a_thread_whose_connection_died_while_idle_refuses_no_work(postgres, database, monkeypatch):
    monkeypatch.setattr(threads, "connection", database)
    monkeypatch.setattr(database.pool, "timeout", 60)

    def backend():
        with database.cursor() as cursor:
            return cursor.execute("SELECT pg_backend_pid()").fetchone()

    before = backend()
    postgres.stop()
    postgres.start()
    assert threads._call(backend, ()) != before


def test_a_long_outage_does_not_lengthen_the_wait_between_tries(postgres, database, monkeypatch):
    pool, waits = database.pool, []
    # Each wait is noted and then served. Doubling would reach 2 s by the second.
    schedule = pool.schedule_task
    monkeypatch.setattr(
        pool, "schedule_task", lambda task, wait: (waits.append(wait), schedule(task, wait))
    )
    size = pool.get_stats()["pool_size"]
    postgres.stop()
    try:
        pool.drain()
        eventually(lambda: len(waits) > size)
    finally:
        postgres.start()
    assert max(waits) <= 1.1
    eventually(lambda: pool.get_stats()["pool_available"])  # with no request to prompt it


def test_a_silent_network_is_given_up_on_in_seconds(database):
    database.ensure_connection()
    given = database.connection.info.get_parameters()
    assert int(given["tcp_user_timeout"]) <= 3000
    assert int(given["keepalives_idle"]) + 3 * int(given["keepalives_interval"]) <= 5
