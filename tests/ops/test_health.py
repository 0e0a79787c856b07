from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection

from eightoff_site.ops import probes, write_check
from games.core import metrics


@pytest.fixture
def disk(transactional_db, monkeypatch):
    """Counts writes, refuses them while `is_full`, and holds the probe's clock."""
    disk = SimpleNamespace(is_full=False, writes=0, now=0)
    monkeypatch.setattr(write_check, "time", SimpleNamespace(monotonic=lambda: disk.now))
    monkeypatch.setattr(probes, "_writes", write_check.WriteCheck())

    def write(execute, sql, *rest):
        if sql.startswith("INSERT"):
            disk.writes += 1
            if disk.is_full:
                raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(write):
        yield disk


def probe(client, disk, seconds):
    """The status at each second."""
    statuses = []
    for _ in range(seconds):
        statuses.append(client.get("/healthz").status_code)
        disk.now += 1
    return statuses


def test_probes_cost_one_write_a_minute_and_leave_nothing(client, disk):
    assert set(probe(client, disk, 120)) == {200}
    assert (disk.writes, Session.objects.count()) == (2, 0)


def test_a_full_disk_is_found_within_a_minute_with_nobody_playing(client, disk):
    probe(client, disk, 1)
    disk.is_full = True
    assert probe(client, disk, 60)[-1] == 503


@pytest.mark.parametrize(
    "failure", [metrics.REFUSALS.labels("unavailable"), metrics.RESPONSES.labels(503)]
)
def test_a_refused_player_shows_at_the_next_probe_and_so_does_recovery(client, disk, failure):
    probe(client, disk, 1)
    disk.is_full = True
    failure.inc()
    assert probe(client, disk, 2) == [503, 503]
    disk.is_full = False
    assert (set(probe(client, disk, 30)), disk.writes) == ({200}, 4)
