"""Time choosing a puzzle and judging its moves, on a site with 100,000 puzzles.

    python -m tests.benchmarks.puzzles [PUZZLES]

It times the server's own functions on a real database, so CPU time leaves out PostgreSQL's. It
uses that when TEST_DATABASE_URL is set, and exits non-zero if a target is missed.
"""

import random
import statistics
import sys
import time
from collections import defaultdict
from contextlib import contextmanager

from tests.harness.site import ROOT, Site

CHOOSING_MS = 20
JUDGING_RATIO = 2
TRIED = 1000
ROUNDS = 200

_times = defaultdict(list)


@contextmanager
def timed(name):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    _times[name].append((1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)))


def seed(count):
    """Copies of the shipped puzzles, and a player who has tried those nearest their rating."""
    from django.db import connection, transaction

    from games.models import Player, Puzzle
    from games.play.apply import RESIGN
    from games.play.store import settle_all
    from games.puzzles import attempts, ratings, stock

    with timed("storing the shipped puzzles"):
        stock.load_shipped()
    chance, rows = random.Random(8), []
    for number, draft in enumerate(
        chance.choices(stock.shipped(), k=count - Puzzle.objects.count())
    ):
        rows.append(row := stock.as_row(draft))
        row.id, row.rating = f"{number:08}", row.rating + chance.uniform(-50, 50)
    Puzzle.objects.bulk_create(rows, 2000)
    player = Player.objects.create()
    with transaction.atomic():
        for puzzle in Puzzle.objects.filter(rating__gte=1200).order_by("rating")[:TRIED]:
            attempts.begin(player, puzzle)
            settle_all(player.games.open(), RESIGN)
    ratings.catch_up(player)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by now
    return player


def play(game, line, name):
    """Each move from its frame to its reply's bytes, with a commit of its own."""
    import orjson

    from games.play.messages import read_message
    from games.play.store import Request, settle_one

    for version, move in enumerate(line):
        frame = orjson.dumps(
            {"id": str(version), "version": version, "do": "move", "move": str(move)}
        )
        with timed(name):
            outcome = settle_one(Request(game.id, game.player_id, read_message(frame)))
            orjson.dumps(outcome.reply())
        assert outcome.refusal is None
    assert outcome.game.status == "won"


def measure(count):
    """Runs inside the site. Each puzzle's moves are played again in an ordinary game."""
    from django.utils import timezone

    from games.core.ratings import Rating
    from games.play.apply import fresh_game
    from games.puzzles import attempts, choosing, wins
    from games.puzzles.terms import Terms

    player = seed(count)
    # Aimed at the middle of what the player has tried, where the most must be passed over.
    middle = player.puzzle_attempts.order_by("puzzle__rating")[TRIED // 2].puzzle.rating
    for _ in range(ROUNDS):
        with timed("choosing"):
            choosing.next_puzzle(player, Rating(middle, 0))
        with timed("rating the last, choosing and dealing"):
            game = attempts.begin_next(player)
        line = wins.finish(game.deal.start, 0, Terms.of(game).marks)
        play(game, line, "a puzzle's move")
        ordinary = fresh_game(game.deal, timezone.now(), player=player)
        ordinary.save(force_insert=True)
        play(ordinary, line, "an ordinary move")

    print(f"{count:,} puzzles, {TRIED:,} tried. Milliseconds:")
    median = {
        name: [*map(statistics.median, zip(*both, strict=True))] for name, both in _times.items()
    }
    for name, both in _times.items():
        wall, cpu = (sorted(each)[len(each) * 95 // 100] for each in zip(*both, strict=True))
        print(f"{name:38} wall {median[name][0]:7.2f} (p95 {wall:7.2f})", end="")
        print(f"   CPU {median[name][1]:7.2f} (p95 {cpu:7.2f})")
    ratio = median["a puzzle's move"][0] / median["an ordinary move"][0]
    print(f"A puzzle's move takes {ratio:.2f} times an ordinary one's.")
    if median["choosing"][0] > CHOOSING_MS or ratio > JUDGING_RATIO:
        sys.exit("A target was missed.")


def main(count=100_000):
    site = Site(PYTHONPATH=str(ROOT))
    try:
        site.run("migrate")
        code = f"from tests.benchmarks.puzzles import measure; measure({count})"
        done = site.run("shell", "--verbosity", "0", "--command", code, check=False)
    finally:
        site.close()
    print(done.stdout + done.stderr, end="")
    return done.returncode


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
