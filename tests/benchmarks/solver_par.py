"""Par and reviews, in CPU time on one core: python -m tests.benchmarks.solver_par"""

import random
import statistics
import sys
import time
from functools import partial

from games.engine import deal
from games.solver import Verdict, review, shortest, solve, warm

DEALS = range(1, 1001)
REVIEWS, MOVES = 100, 60


def measure(name, jobs, *, median_ms, p99_ms=float("inf")):
    """Each job answers whether it proved all its results. True if the targets are met."""
    times, unproved = [], 0
    for job in jobs:
        started = time.process_time()
        unproved += not job()
        times.append((time.process_time() - started) * 1000)
    median, p99 = (
        statistics.median(times),
        statistics.quantiles(times, n=100, method="inclusive")[98],
    )
    print(
        f"{name}: median {median:.1f} ms, 99th percentile {p99:.0f} ms, "
        f"slowest {max(times):.0f} ms, {unproved} of {len(times)} unproved"
    )
    return median <= median_ms and p99 <= p99_ms and not unproved


def par_is_proved(position):
    found = shortest(position)
    return found.shortest or found.verdict == Verdict.UNWINNABLE


def review_is_proved(start, line):
    return all(outlook.proved for outlook in review(start, line).positions)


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
    return deal(number), line


def main():
    warm()
    pars = [partial(par_is_proved, deal(number)) for number in DEALS]
    games = filter(None, map(wandering_game, DEALS))
    reviews = [partial(review_is_proved, *next(games)) for _ in range(REVIEWS)]
    met = [
        measure(f"Par for deals 1 to {len(DEALS):,}", pars, median_ms=50, p99_ms=1000),
        measure(f"Review of a {MOVES}-move game", reviews, median_ms=2000),
    ]
    if not all(met):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
