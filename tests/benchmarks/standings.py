"""Time the standings and the daily's page with 100,000 players and a month of dailies.

    python -m tests.benchmarks.standings [PLAYERS [SHARE]]

Everyone plays today, and each earlier date with the chance SHARE. The default of 0.2 makes about
700,000 games, and 1 makes 3,100,000. It exits non-zero if the target is missed.
"""

import sys
import time

from tests.benchmarks import population
from tests.benchmarks.population import TARGET_MS, client_of, measure

FRESH_WINS = 100


def main(count=100_000, share=0.2):
    with population.temporary_site():
        began = time.perf_counter()
        players = population.seed_players(int(count))
        games = population.seed_dailies(players, share=share)
        print(f"{len(players):,} players, {games:,} games, in {time.perf_counter() - began:.0f} s")
        return all(list(_measure_pages()))


def _measure_pages():
    from django.test import Client
    from django.utils import timezone

    from games.daily import periods
    from games.daily.standings import Standings
    from games.models import Game

    today = timezone.now().date()
    week, month = periods.holding(today)
    for name, period in (("week", week), ("last week", week.previous), ("month", month)):
        standings = Standings(period)
        if not (size := standings.count()):
            continue
        last = client_of(standings.places(size - 1, size)[0].player)
        yield measure(f"{name} of {size:,}: a visitor", Client(), period.url)
        yield measure(f"{name}: the last player, last page", last, f"{period.url}?page=100")
    yield measure("the daily's page", last, "/daily")

    wins = Game.objects.filter(daily=today, status="won").values_list("id", flat=True)
    fresh = Game.objects.filter(id__in=list(wins[:FRESH_WINS]))
    label = f"month: {FRESH_WINS} wins since the last request"
    yield measure(label, last, month.url, before=lambda: fresh.update(tallied=False))


if __name__ == "__main__":
    sys.exit(0 if main(*map(float, sys.argv[1:])) else f"Slower than {TARGET_MS} ms.")
