"""The fault run. Each fault strikes a crowd in mid-game, and no answered move may be lost."""

import asyncio
import contextlib
import json
import os
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.harness.crowd import crowd
from tests.harness.services import Postgres, Redis, require
from tests.harness.site import Site, eventually
from tests.harness.visitors import RemoteVisitor, receive

pytestmark = [pytest.mark.slow, pytest.mark.waits]

STORED = """
import json
print(json.dumps(list(Event.objects.values_list("game", "version", "command_id"))))
"""


def play_through(site, fault):
    """`fault(bots)` runs on a thread once play is under way. Returns what the bots ran into."""

    async def play(bot, over):
        game_id, moves = bot.games[0]
        await bot.sit(game_id)
        for move in moves[:-1]:
            await bot.do("move", move=move)
        while not over.is_set():  # keeps the load on, however long the fault takes
            await bot.do("undo")
            await bot.do("redo")
            await asyncio.sleep(0.05)
        await bot.do("move", move=moves[-1])

    def strike(bots):
        eventually(lambda: all(bot.version > 5 for bot in bots))
        fault(bots)

    async def run():
        over = asyncio.Event()
        async with crowd(site.url, 10) as bots, asyncio.TaskGroup() as players:
            for bot in bots:
                players.create_task(play(bot, over))
            await asyncio.to_thread(strike, bots)
            over.set()
        return bots

    with ThreadPoolExecutor(1) as thread:
        bots = thread.submit(asyncio.run, run()).result()
    games = {bot.game_id for bot in bots}
    stored = [tuple(row) for row in json.loads(site.shell(STORED)) if row[0] in games]
    assert sorted(stored) == sorted(row for bot in bots for row in bot.acknowledged)
    assert site.shell("print(Game.objects.filter(status='won').count())") == "10"
    site.run("verify")
    return {trouble for bot in bots for trouble in bot.troubles}


def until_all_are_told(bots):
    eventually(lambda: all(bot.troubles for bot in bots))


def until_all_move_on(bots):
    versions = [bot.version for bot in bots]
    eventually(lambda: all(bot.version > then for bot, then in zip(bots, versions, strict=True)))


@pytest.fixture
def sqlite_site():
    with Site(DATABASE_URL="", REDIS_URL="") as site:
        yield site


@pytest.fixture
def cluster():
    require("pg_ctl", "redis-server")
    with Postgres() as postgres, Redis() as redis:
        services = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with Site(**services, EIGHTOFF_RATE_LIMITS="on") as site:
            yield site, postgres, redis


def test_kill_9_under_load(own_site):
    def fault(bots):
        for _ in range(3):
            own_site.kill()
            own_site.start()
            until_all_move_on(bots)

    assert play_through(own_site, fault) == {"disconnected"}


def test_sigterm_under_load(own_site):
    def fault(bots):
        assert own_site.stop() == 0
        own_site.start()

    assert play_through(own_site, fault) == {"disconnected"}
    assert "Traceback" not in own_site.log


def test_a_locked_database(sqlite_site):
    def fault(bots):
        file = sqlite_site.data / "eightoff.sqlite3"
        with contextlib.closing(sqlite3.connect(file, timeout=60)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            until_all_are_told(bots)

    assert play_through(sqlite_site, fault) == {"unavailable"}


def test_a_full_disk(tmp_path):
    """On a small file system of its own, or failing that under a limit on the size of files."""
    mount = ["mount", "-t", "tmpfs", "-o", "size=48m", "eightoff-test", tmp_path]
    is_mounted = os.geteuid() == 0 and subprocess.call(mount, stderr=subprocess.DEVNULL) == 0

    def until_health_is(status):
        eventually(lambda: httpx.get(f"{site.url}/healthz", trust_env=False).status_code == status)

    def fill(bots):
        with contextlib.suppress(OSError):
            (tmp_path / "ballast").write_bytes(bytes(48 << 20))
        # SQLite reuses its log, so the end may not come until the log next has to grow.
        with contextlib.closing(sqlite3.connect(tmp_path / "eightoff.sqlite3")) as reader:
            reader.executescript("BEGIN; SELECT count(*) FROM games_game")
            until_all_are_told(bots)
            until_health_is(503)
        (tmp_path / "ballast").unlink()

    def forbid_growth(bots):
        server, unlimited = psutil.Process(site.process.pid), psutil.RLIM_INFINITY
        server.rlimit(psutil.RLIMIT_FSIZE, (4096, unlimited))
        until_all_are_told(bots)
        until_health_is(503)
        server.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))

    try:
        with Site(DATABASE_URL="", REDIS_URL="", EIGHTOFF_DATA_DIR=str(tmp_path)) as site:
            assert play_through(site, fill if is_mounted else forbid_growth) == {"unavailable"}
            until_health_is(200)
    finally:
        if is_mounted:
            subprocess.check_call(["umount", "--lazy", tmp_path])


def test_a_page_that_writes_in_passing_opens_while_no_file_can_grow(sqlite_site):
    visitor = RemoteVisitor(sqlite_site)
    visitor.deal(ladder=True)
    visitor.do("resign")  # which the ladder's next reader takes into its lists
    psutil.Process(sqlite_site.process.pid).rlimit(psutil.RLIMIT_FSIZE, (4096, 4096))
    assert visitor.get("/ladder").status_code == 200
    assert visitor.post("/api/games", {"deal": 1}).status_code == 503


def test_a_crash_and_restart_of_postgresql(cluster):
    site, postgres, _ = cluster
    visitor = RemoteVisitor(site)
    visitor.deal(deal=1)

    def fault(bots):
        postgres.stop()
        until_all_are_told(bots)
        assert visitor.get("/healthz").status_code == visitor.get("/").status_code == 503
        assert visitor.attempt("move", move="1e")["error"]["code"] == "unavailable"
        postgres.start()
        eventually(lambda: visitor.get("/healthz").is_success)

    assert play_through(site, fault) == {"unavailable"}
    assert visitor.play("1e")["version"] == 1


def test_losing_redis_costs_live_updates_not_moves(cluster):
    site, _, redis = cluster

    def fault(bots):
        redis.stop()
        until_all_move_on(bots)
        visitor = RemoteVisitor(site)
        visitor.deal(deal=1)
        assert visitor.attempt("hint")["hint"]["moves"] == 26
        with visitor.connect() as socket:
            assert receive(socket)["game"]["version"] == 1
        eventually(lambda: "Redis is away" in site.log)
        redis.start()
        eventually(lambda: "Redis is back" in site.log)

    assert play_through(site, fault) == set()
    assert "Traceback" not in site.log
