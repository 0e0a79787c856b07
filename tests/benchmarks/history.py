"""Time history, statistics, exports and deletion on a real server, for a player with 10,000 games.

    python -m tests.benchmarks.history [GAMES]

It uses PostgreSQL when TEST_DATABASE_URL is set, and exits non-zero if a target is missed.
"""

import json
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.accounts.test_sockets import NEW, closing_code, two_devices
from tests.harness.site import ROOT, Site
from tests.harness.visitors import PASSWORD, RemoteVisitor, ask, command

TARGET_MS, TARGET_CLOSE_SECONDS = 150, 5
REQUESTS, EVENTS_A_GAME = 20, 30
PATHS = (
    "/history",
    "/history?page=400",
    "/history?result=won&rules=8&sort=par&page=100",
    "/history?sort=-deal&page=200",
    "/stats",
    "/api/stats",
)


def seed(count):
    """Runs inside the site. Prints each page's queries for 10 games, and for `count`."""
    from django.db import connection, transaction
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from eightoff_site.accounts.models import User
    from games.models import Event
    from tests.history.seeding import career, player_of

    def queries(client, path):
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    counts = []
    for name, size in ("novice", 10), ("veteran", count):
        client = Client()
        client.force_login(User.objects.create_user(name, password=PASSWORD))
        with transaction.atomic():
            for game in career(player_of(name), size):
                step = {"do": "move", "move": "8e", "auto": "8h 3h", "board": game.board}
                Event.objects.bulk_create(
                    Event(
                        game=game,
                        version=n,
                        cursor=n,
                        moves=n,
                        clock_ms=n,
                        at=game.ended_at,
                        **step,
                    )
                    for n in range(1, EVENTS_A_GAME + 1)
                )
            player_of(name).games.update(version=EVENTS_A_GAME, cursor=EVENTS_A_GAME)
        counts.append([queries(client, path) for path in PATHS])
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")
    print(json.dumps(counts))


def time_page(server, visitor, path):
    """The median and slowest answers, and the server's mean CPU time, in milliseconds."""
    visitor.get(path)
    times, cpu = [], sum(server.cpu_times()[:2])
    for _ in range(REQUESTS):
        started = time.perf_counter()
        visitor.get(path).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    cpu = sum(server.cpu_times()[:2]) - cpu
    return statistics.median(times), max(times), 1000 * cpu / REQUESTS


def export(server, visitor, kind):
    started, size, first = time.perf_counter(), 0, None
    before = peak = server.memory_info().rss
    with visitor.client.stream("GET", f"/history/export.{kind}") as response:
        for chunk in response.raise_for_status().iter_bytes():
            first, size = first or time.perf_counter() - started, size + len(chunk)
            peak = max(peak, server.memory_info().rss)
    return (
        f"{kind} export: {size / 1e6:.1f} MB in {time.perf_counter() - started:.1f} s, first bytes "
        f"after {1000 * first:.0f} ms, server grew by {(peak - before) / 1e6:.0f} MB"
    )


def delete(visitor):
    started = time.perf_counter()
    assert visitor.submit("/accounts/delete/", password=PASSWORD).status_code == 302
    return f"deleting the account: {time.perf_counter() - started:.1f} s"


def beside_a_player(site, job, *arguments):
    """Run a job while someone else plays, and say how long their commands took."""
    other, times = RemoteVisitor(site), []
    other.deal(deal=1)
    with other.connect() as socket, ThreadPoolExecutor() as pool:
        running = pool.submit(job, *arguments)
        while not times or not running.done():
            started = time.perf_counter()
            reply = ask(socket, command(other.game, "autoplay", on=len(times) % 2 == 1))
            times.append(1000 * (time.perf_counter() - started))
            assert reply["error"] is None, reply["error"]
            other.game = reply["game"]
            time.sleep(0.05)
    median = statistics.median(times)
    print(f"{running.result()}; another's commands: median {median:.0f}, most {max(times):.0f} ms")


def seconds_to_close(site):
    """The longest that a socket outlives a logout, a change of password or a ban."""
    delays = []
    for end in (
        lambda name, _, phone: phone.submit("/accounts/logout/"),
        lambda name, pc, _: pc.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW),
        lambda name, *_: site.shell(f"User.objects.filter(username={name!r}).update(is_active=0)"),
    ):
        name, laptop, phone = two_devices(site)
        with phone.connect() as socket:
            end(name, laptop, phone)
            started = time.perf_counter()
            closing_code(socket)
            delays.append(time.perf_counter() - started)
    return max(delays)


def main(count):
    with Site() as site:
        few, many = json.loads(
            site.shell(
                f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
                f"from tests.benchmarks.history import seed; seed({count})"
            )
        )
        site.wait_for_solver()
        server, visitor, met = psutil.Process(site.process.pid), RemoteVisitor(site), few == many
        visitor.submit("/accounts/login/", login="veteran", password=PASSWORD)
        assert visitor.get("/api/stats").json()["played"] > 0.9 * count
        for path, with_few, with_many in zip(PATHS, few, many, strict=True):
            median, slowest, cpu = time_page(server, visitor, path)
            met &= median <= TARGET_MS
            print(
                f"{path}: median {median:.0f} ms, slowest {slowest:.0f} ms, CPU {cpu:.0f} ms, "
                f"{with_many} queries ({with_few} with 10 games)"
            )
        beside_a_player(site, export, server, visitor, "csv")
        beside_a_player(site, export, server, visitor, "json")
        beside_a_player(site, delete, visitor)
        closed = seconds_to_close(site)
        print(f"sockets close within {closed:.1f} s of their session's end")
    return met and closed <= TARGET_CLOSE_SECONDS


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
