"""The most memory that a server takes, from its first start through its worst searches. Linux only.

python -m tests.benchmarks.memory [--seconds 60] [--patience 1] [--python OLD/.venv/bin/python]

It adds up the peak resident size of the server and its compiler, as the kernel records each.
That counts shared libraries twice, and as if none could be dropped, so a cgroup would charge less.
"""

import argparse
import contextlib
import itertools
import re
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from games.engine import format_board, format_line, unpack
from games.solver import solve
from tests.harness.site import Site, eventually
from tests.harness.visitors import RemoteVisitor
from tests.solver.checks import HARD_BOARD

CAP_MB = 512
ASKERS = 3  # for each kind of search, so that no queue ever runs dry
SERVE = """
from games.solver.allowance import Allowance
from games.solver.results import Budget
start = Allowance.start
Allowance.start = staticmethod(lambda it: start(Budget(it.seconds * {patience}, it.megabytes)))
from eightoff_site.cli import main
main()
"""


def peak_mb(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def peak_while_compiling(site):
    server, most = psutil.Process(site.process.pid), 0
    while "The solver is ready" not in site.log:
        with contextlib.suppress(OSError, TypeError):  # the compiler has just ended
            most = max(most, sum(peak_mb(each.pid) for each in (server, *server.children())))
        time.sleep(0.02)
    return most


def hard_positions():
    """No budget proves their par. They differ in the order of their columns, so none is cached."""
    *columns, cells, foundations = HARD_BOARD.split("/")
    for places in itertools.permutations(range(8), 3):
        placed = dict(zip(places, columns, strict=False))
        board = "/".join([*(placed.get(place, "") for place in range(8)), cells, foundations])
        yield unpack(board, any_card=True)


def as_keys(position):
    return {"board": format_board(position), "any_card": True}


def solution(visitor, position):
    return visitor.submit("/api/solve", **as_keys(position))


def analysis(visitor, position):
    return visitor.submit("/api/analysis", **as_keys(position), costs=True)


def par_and_hint(visitor, position):
    game = visitor.deal(**as_keys(position))
    hint = {"id": "hint", "version": game["version"], "do": "hint"}
    return visitor.post(f"/api/games/{game['id']}/commands", hint)


def long_review(visitor, position):
    """About the longest line that a request may hold: a card goes to a cell and back."""
    column = next(str(place) for place, cards in enumerate(position.columns, 1) if cards)
    empty = next(str(place) for place, cards in enumerate(position.columns, 1) if not cards)
    moves = f"{column}a " + f"a{empty} {empty}a " * 999
    return visitor.submit("/api/review", **as_keys(position), moves=moves)


def busy_the_idle_thread(site, position):
    """It searches beside the three queues, once it takes up a review that was left unproved."""
    visitor = RemoteVisitor(site)
    game = visitor.deal(**as_keys(position), autoplay=False)
    visitor.play(format_line(solve(position).line[:3]))
    visitor.do("resign")
    eventually(lambda: visitor.get(f"/api/games/{game['id']}/review").status_code == 200, 300)
    with contextlib.closing(sqlite3.connect(site.data / "eightoff.sqlite3")) as database:
        taken_up = "SELECT 1 FROM games_review WHERE retries < 2"
        eventually(lambda: database.execute(taken_up).fetchall(), 1800)


def search_hard(site, positions, seconds):
    def keep_asking(place, ask):
        visitor, statuses = RemoteVisitor(site), Counter()
        for position in itertools.cycle(positions[place :: len(asks)]):
            reply = ask(visitor, position)
            assert reply.status_code in (200, 202, 429), reply.text  # answered, pending or busy
            statuses[ask.__name__, reply.status_code] += 1
            if time.monotonic() > deadline:
                break
        return statuses

    asks = [solution, analysis, par_and_hint, long_review] * ASKERS
    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(len(asks)) as threads:
        return sum(threads.map(keep_asking, itertools.count(), asks), Counter())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument(
        "--patience",
        type=float,
        default=1,
        help="multiplies each search's time, so that it grows as on a machine so many times faster",
    )
    parser.add_argument("--python", default=sys.executable, help="that of another version")
    options = parser.parse_args()
    program = [options.python, "-c", SERVE.format(patience=options.patience)]
    with (
        tempfile.TemporaryDirectory() as empty,
        Site(program=program, EIGHTOFF_DATA_DIR=f"{empty}/data", EIGHTOFF_CACHE_DIR=empty) as site,
    ):
        compiling = peak_while_compiling(site)
        print(f"First start, with the compiler: {compiling:.0f} MB", flush=True)
        print(f"Ready: {peak_mb(site.process.pid):.0f} MB", flush=True)
        first, *others = hard_positions()
        busy_the_idle_thread(site, first)
        print(f"One hard game's par and review: {peak_mb(site.process.pid):.0f} MB", flush=True)
        for (name, status), count in sorted(search_hard(site, others, options.seconds).items()):
            print(f"  {name}: {count} answered {status}")
        searching = peak_mb(site.process.pid)
        print(f"The worst searches: {searching:.0f} MB")
    if max(compiling, searching) > CAP_MB:
        sys.exit(f"That is over {CAP_MB} MB.")


if __name__ == "__main__":
    main()
