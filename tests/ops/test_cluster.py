"""Several processes on one PostgreSQL and one Redis, each with a data folder of its own."""

import contextlib
import json

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from games.core import limits
from tests.harness.reference import WINS
from tests.harness.services import Postgres, Redis, is_listening, require
from tests.harness.site import Site, eventually
from tests.harness.visitors import RemoteVisitor, ask, command, receive

pytestmark = [pytest.mark.slow, pytest.mark.waits]


@pytest.fixture(scope="module")
def services():
    require("pg_ctl", "redis-server")
    with Postgres() as postgres, Redis() as redis:
        yield {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "EIGHTOFF_RATE_LIMITS": "on"}


@pytest.fixture(scope="module")
def machines(services):
    with Site(**services) as one, Site(**services) as other:
        yield one, other


@pytest.fixture
def player(machines):
    visitor = RemoteVisitor(machines[0])
    visitor.deal(deal=1, autoplay=False)
    return visitor


def test_two_processes_racing_on_one_game_apply_each_move_once(machines, player):
    with player.connect() as here, player.connect(url=machines[1].url) as there:
        game = player.game
        for turn, move in enumerate(WINS[0]["moves"].split()):
            mine = command(game, "move", move=move)
            theirs = mine if turn % 2 else command(game, "move", move=move)  # a resend, or a rival
            here.send(json.dumps(mine))
            replies = [ask(there, theirs), ask(here, mine)]
            refusals = [reply["error"]["code"] for reply in replies if reply["error"]]
            assert refusals == ([] if mine is theirs else ["stale"])
            game = replies[1]["game"]
            assert game["version"] == turn + 1
    assert game["status"] == "won"
    machines[0].run("verify")


def test_a_tab_on_another_machine_hears_of_a_move(machines, player):
    with player.connect(url=machines[1].url) as there:
        receive(there)
        player.play("1e")
        assert receive(there)["game"]["version"] == 1


def test_a_socket_that_sits_idle_for_a_minute_still_hears_and_plays(machines, player):
    with player.connect(url=machines[1].url, ping_interval=None) as there:
        receive(there)
        with pytest.raises(TimeoutError):
            there.recv(62)
        player.play("1e")
        assert receive(there)["game"]["version"] == 1
        assert ask(there, command(player.game, "move", move="2f"))["error"] is None


def test_rate_limits_are_shared(machines, player):
    """One machine uses up a player's allowance, for this window and the next few."""
    machines[1].shell(f"""
from django.core.cache import cache
from games.core.limits import GAMES_PER_PLAYER as rate
who = Game.objects.get(id={player.game["id"]!r}).player_id
for ahead in range(10):
    cache.set(f"rate:{{rate.name}}:{{who}}:{{rate.window() + ahead}}", rate.count, 600)
""")
    assert player.post("/api/games", {"deal": 1}).status_code == 429


def test_sockets_are_counted_across_machines(machines, player):
    with contextlib.ExitStack() as stack:
        for _ in range(limits.SOCKETS_PER_PLAYER):
            stack.enter_context(player.connect())
        extra = stack.enter_context(player.connect(url=machines[1].url))
        with pytest.raises(ConnectionClosed, match="4429"):
            receive(extra)


def test_workers_share_a_port_add_up_their_metrics_and_stop_cleanly(services):
    with Site("--workers", "2", **services, EIGHTOFF_METRICS_TOKEN="sesame") as site:
        eventually(lambda: site.log.count("The solver is ready") == 2, 300)
        for _ in range(6):
            visitor = RemoteVisitor(site)
            with visitor.connect(f"/ws/games/{visitor.deal(deal=1)['id']}") as socket:
                assert ask(socket, command(visitor.game, "move", move="1e"))["error"] is None
        report = visitor.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
        assert "eightoff_events_total 6.0" in report
        assert site.stop() == 0
        assert "Traceback" not in site.log


def test_a_dead_workers_gauges_go_and_no_worker_outlives_a_killed_parent(services):
    with Site("--workers", "2", **services, EIGHTOFF_METRICS_TOKEN="sesame") as site:
        visitor, parent = RemoteVisitor(site), psutil.Process(site.process.pid)

        def report():
            token = {"Authorization": "Bearer sesame"}
            return httpx.get(f"{site.url}/metrics", headers=token, trust_env=False, timeout=60).text

        def holds(process, port):
            return any(each.raddr and each.raddr.port == port for each in process.net_connections())

        visitor.deal(deal=1)
        with visitor.connect() as socket:
            ask(socket, command(visitor.game, "move", move="1e"))
            assert "eightoff_sockets 1.0" in report()
            port = socket.local_address[1]
            next(worker for worker in parent.children() if holds(worker, port)).kill()
        eventually(lambda: "eightoff_sockets 0.0" in report())
        assert "eightoff_events_total 1.0" in report()

        workers = parent.children()
        site.process.kill()
        try:
            eventually(lambda: not is_listening(site.port))
        finally:
            for worker in workers:
                with contextlib.suppress(psutil.NoSuchProcess):
                    worker.kill()
