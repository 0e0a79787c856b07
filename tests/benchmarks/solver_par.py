"""Par and reviews, in CPU time on one core: python -m tests.benchmarks.solver_par [CHECKOUT]

Given a checkout of release 1.1.0, the two solvers take turns, and must give the same answers.
"""

import json
import random
import statistics
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

from games.engine import deal, format_line
from games.solver import Verdict, solve, warm

ROOT = Path(__file__).parents[2]
DEALS = range(1, 1001)
REVIEWS, MOVES = 100, 60
# Jobs in a turn: few, so that both solvers meet the same load on the machine.
TURN = 20
SHARE_OF_THE_RELEASE = 1 / 3

# Each checkout runs this. A job is a deal's number, with a line if that is to be reviewed.
WORKER = """
import json, sys, time
from games.engine import deal, parse_line
from games.solver import review, shortest, warm

warm()
for job in sys.stdin:
    number, written = json.loads(job)
    start, line = deal(number), parse_line(written)
    began = time.process_time()
    found = review(start, line) if line else shortest(start)
    ms = (time.process_time() - began) * 1000
    if line:
        proved = all(outlook.proved for outlook in found.positions)
        answer = [outlook.moves for outlook in found.positions]
    else:
        proved, answer = found.shortest or found.verdict == "unwinnable", found.as_json()
    print(json.dumps({"ms": ms, "proved": proved, "answer": answer}), flush=True)
"""


@contextmanager
def solver_of(checkout):
    """A function that has the checkout's own solver do a job."""
    own_python = checkout / ".venv/bin/python"
    command = [own_python if own_python.exists() else sys.executable, "-c", WORKER]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=checkout, text=True, **pipes) as worker:

        def do(job):
            print(json.dumps(job), file=worker.stdin, flush=True)
            return json.loads(worker.stdout.readline())

        yield do


def measure(title, jobs, solvers, *, median_ms, p99_ms=float("inf"), share=float("inf")):
    """True if this checkout, whose solver comes first, meets the targets."""
    results = {name: [] for name in solvers}
    for first in range(0, len(jobs), TURN):
        for name, do in solvers.items():
            results[name] += map(do, jobs[first : first + TURN])
    print(title)
    (total, median, p99), *releases = [report(name, results[name]) for name in solvers]
    for job, *outcomes in zip(jobs, *results.values(), strict=True):
        if not all(outcome["proved"] for outcome in outcomes):
            sys.exit(f"Deal {job[0]} was left unproved.")
        if any(outcome["answer"] != outcomes[0]["answer"] for outcome in outcomes):
            sys.exit(f"The solvers disagree on deal {job[0]}: {outcomes}")
    shares = [total / their_total for their_total, _, _ in releases]
    for each in shares:
        print(f"  The same answers, in {each:.0%} of the release's time")
    return median <= median_ms and p99 <= p99_ms and all(each <= share for each in shares)


def report(name, outcomes):
    times = [outcome["ms"] for outcome in outcomes]
    median, p99 = (
        statistics.median(times),
        statistics.quantiles(times, n=100, method="inclusive")[98],
    )
    print(
        f"  {name}: {sum(times) / 1000:.2f} s in all, median {median:.1f} ms, "
        f"99th percentile {p99:.0f} ms, slowest {max(times):.0f} ms"
    )
    return sum(times), median, p99


def wandering_game(number):
    """Sixty random moves and their autoplay, all keeping a win in reach, so all need measuring."""
    choices, position, line = random.Random(number), deal(number), []
    for _ in range(MOVES):
        moves = [move for move in position.legal_moves() if not move.goes_home]
        choices.shuffle(moves)
        move = next((m for m in moves if solve(position.play(m)).verdict == Verdict.WINNABLE), None)
        if move is None:
            return None
        position, sent_home = position.play(move).autoplay()
        line += [move, *sent_home]
    return number, format_line(line)


def main(release=None):
    warm()
    pars = [(number, "") for number in DEALS]
    reviews = list(islice(filter(None, map(wandering_game, DEALS)), REVIEWS))
    with ExitStack() as stack:
        solvers = {"Now": stack.enter_context(solver_of(ROOT))}
        if release:
            solvers["Release"] = stack.enter_context(solver_of(Path(release).resolve()))
        targets = {"median_ms": 50, "p99_ms": 1000, "share": SHARE_OF_THE_RELEASE}
        met = [
            measure(f"Par for deals 1 to {len(DEALS):,}", pars, solvers, **targets),
            measure(f"Review of a {MOVES}-move game", reviews, solvers, median_ms=2000),
        ]
    if not all(met):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
