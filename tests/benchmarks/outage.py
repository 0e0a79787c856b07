"""How soon a site is back after PostgreSQL is.

python -m tests.benchmarks.outage [--seconds 75] [--program PATH/TO/eightoff]
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
from websockets.exceptions import WebSocketException

from tests.harness.services import Postgres
from tests.harness.site import Site, eventually
from tests.harness.visitors import RemoteVisitor, ask, command

WAITING = "SELECT count(*) FROM pg_locks WHERE NOT granted"


def fill_pool(postgres, visitor, size=12):
    """Requests that wait on a lock each take a connection, as a busy hour's do."""
    with ThreadPoolExecutor(size) as threads, psycopg.connect(postgres.url) as holder:
        holder.execute("LOCK games_game")
        for _ in range(size):
            threads.submit(visitor.get, "/healthz")
        eventually(lambda: holder.execute(WAITING).fetchone()[0] >= size)


def saves_a_move(visitor):
    try:
        with visitor.connect() as socket:
            return ask(socket, command(visitor.game, "move", move="1e"))["error"] is None
    except WebSocketException:
        return False


def seconds_to_recover(site, postgres, seconds, is_visited):
    visitor = RemoteVisitor(site)
    visitor.deal(deal=1)
    if not is_visited:
        fill_pool(postgres, visitor)

    def come_back():
        time.sleep(seconds)
        postgres.start()
        return time.monotonic()

    with ThreadPoolExecutor(1) as thread:
        postgres.stop()
        back = thread.submit(come_back)
        if not is_visited:
            back.result()
        eventually(lambda: visitor.get("/healthz").is_success, seconds + 300)
        eventually(lambda: saves_a_move(visitor), 300)
        return time.monotonic() - back.result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=75)
    parser.add_argument("--program", help="another version's eightoff command")
    options = parser.parse_args()
    program = {"program": [options.program], "PYTHONPATH": ""} if options.program else {}
    with (
        Postgres() as postgres,
        tempfile.TemporaryDirectory() as data,
        Site(DATABASE_URL=postgres.url, EIGHTOFF_DATA_DIR=data, **program) as site,
    ):
        for seconds, is_visited in (options.seconds, True), (1, False):
            taken = seconds_to_recover(site, postgres, seconds, is_visited)
            visits = "with requests" if is_visited else "with a full pool idle"
            print(f"Away {seconds:g} s, {visits}: a move is saved {taken:.1f} s later", flush=True)


if __name__ == "__main__":
    main()
