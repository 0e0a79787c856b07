"""Time the daily's page, leaderboard included, on a real server with 100,000 entries.

    python -m tests.benchmarks.leaderboard [ENTRIES]

It uses PostgreSQL when TEST_DATABASE_URL is set, and exits non-zero if the target is missed.
"""

import random
import statistics
import sys
import time

from tests.harness.site import ROOT, Site
from tests.harness.visitors import RemoteVisitor

TARGET_MS = 150
REQUESTS = 60


def seed(entries):
    """Runs inside the site. Prints the date, then sessions for its best, middle and worst player.

    One further player in a hundred is banned, and one in five lost.
    """
    from django.contrib.auth import get_user_model
    from django.db import connection, transaction
    from django.test import Client
    from django.utils import timezone

    from games.daily.deals import daily_deal
    from games.models import Game, Player
    from tests.daily.contest import ranked_on

    user_model, now, chance = get_user_model(), timezone.now(), random.Random(8)
    daily = daily_deal(now.date())
    kinds = ["won"] * entries + ["banned"] * (entries // 100) + ["lost"] * (entries // 5)
    chance.shuffle(kinds)
    with transaction.atomic():
        users = user_model.objects.bulk_create(
            (
                user_model(username=f"player{n}", is_active=k != "banned")
                for n, k in enumerate(kinds)
            ),
            2000,
        )
        players = Player.objects.bulk_create((Player(user=user) for user in users), 2000)
        marks = ranked_on(daily.date) | {
            "listed": True,
            "started": True,
            "final": True,
            "ended_at": now,
        }
        games = [
            Game(
                player=player,
                deal=daily.deal,
                board=daily.deal.board,
                status="lost" if kind == "lost" else "won",
                moves=daily.deal.par + int(chance.gammavariate(3, 2.5)),
                undos=int(chance.expovariate(0.4)),
                clock_ms=chance.randrange(60_000, 1_500_000),
                **marks,
            )
            for player, kind in zip(players, kinds, strict=True)
        ]
        Game.objects.bulk_create(games, 2000)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by now
    winners = [game for game, kind in zip(games, kinds, strict=True) if kind == "won"]
    winners.sort(key=lambda game: (game.moves, game.undos, game.clock_ms))
    print(daily.date)
    for game in (winners[0], winners[entries // 2], winners[-1]):
        client = Client()
        client.force_login(game.player.user)
        print(client.session.session_key)


def measure(visitor, path, expected):
    times = []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        response = visitor.get(path)
        times.append(1000 * (time.perf_counter() - began))
        assert expected in response.text, response.status_code
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def main(entries=100_000):
    with Site(PYTHONPATH=str(ROOT)) as site:
        site.wait_for_solver()
        code = f"from tests.benchmarks.leaderboard import seed; seed({entries})"
        day, best, middle, worst = site.shell(code).split()
        cases = [
            ("a visitor", None, 1, f"{entries:,} winners"),
            ("the best player", best, 1, f"Rank 1 of {entries:,}."),
            ("the middle player", middle, 1, f"of {entries:,}."),
            ("the worst player, last page", worst, 100, f"Rank {entries:,} of {entries:,}."),
        ]
        print(f"{entries:,} entries, {REQUESTS} requests each")
        slowest = 0
        for name, session, page, expected in cases:
            visitor = RemoteVisitor(site)
            if session:
                visitor.client.cookies.set("sessionid", session)
            median, p95 = measure(visitor, f"/daily/{day}?page={page}", expected)
            print(f"{name:30} median {median:6.1f} ms   p95 {p95:6.1f} ms")
            slowest = max(slowest, p95)
    return slowest <= TARGET_MS


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else f"Slower than {TARGET_MS} ms.")
