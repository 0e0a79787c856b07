"""Time a tournament's page with 20 deals and more and more entrants.

    python -m tests.benchmarks.tournament [ENTRANTS...]

One entrant in ten is in the middle of the last deal, and the rest have played them all. It exits
non-zero if a page of the tournament with 1,000 entrants misses the target.
"""

import random
import sys
from datetime import timedelta

from tests.benchmarks import population
from tests.benchmarks.population import client_of, measure

TARGET_MS, AT_SIZE = 100, 1000
DEALS = 20
FRESH_RESULTS = 20


def main(*sizes):
    sizes = sizes or (100, AT_SIZE, 10_000)
    with population.temporary_site():
        players = population.seed_players(max(sizes))
        results = {size: list(_measure(_seed(players[:size]), size)) for size in sizes}
    return all(results.get(AT_SIZE, ()))


def _seed(players):
    from django.utils import timezone

    from games.engine import deal
    from games.models import Deal, Game, Tournament, TournamentAttempt, TournamentEntry
    from games.tournaments import totals

    chance, now, day = random.Random(8), timezone.now(), timedelta(days=1)
    cup = Tournament.objects.create(
        title="Benchmark Cup", deal_count=DEALS, starts_at=now - day, ends_at=now + day
    )
    entries = [TournamentEntry(tournament=cup, player_id=player) for player in players]
    TournamentEntry.objects.bulk_create(entries, 2000)
    for number in range(1, DEALS + 1):
        cards = Deal.objects.holding(deal(1000 * len(players) + number))
        Deal.objects.filter(pk=cards.pk).update(solved=True, winnable=True, par=22, par_proved=True)
        cup.deals.create(number=number, deal=cards)
        first = Game.objects.count()
        population.insert_games(
            ("player_id", "final", "status", "moves", "clock_ms"),
            [
                (player, False, "playing", 5, 0)
                if number == DEALS and place % 10 == 5
                else (player, True, "won", chance.randrange(22, 45), chance.randrange(10**6))
                for place, player in enumerate(players)
            ],
            **{"deal": cards, "board": cards.board, "kind": "tournament", "started": True},
            closes_at=cup.ends_at,
        )
        attempts = (
            TournamentAttempt(game_id=f"{place:016}", entry=entry, number=number)
            for place, entry in enumerate(entries, first)
        )
        TournamentAttempt.objects.bulk_create(attempts, 2000)
    totals.catch_up()
    population.settle()
    return cup


def _measure(cup, size):
    from django.test import Client
    from django.utils import timezone

    from games.models import Game, Tournament, TournamentAttempt
    from games.tournaments import table

    def timed(label, client, path, **options):
        return measure(f"{size:,} entrants: {label}", client, path, target=TARGET_MS, **options)

    count, address = table.size(cup), cup.get_absolute_url()
    last = client_of(table.places(cup, count - 1, count)[0].entry.player_id)
    yield timed("a visitor", Client(), address)
    yield timed("the last player", last, address)
    yield timed("the last page", last, f"{address}?page=1000")
    attempts = TournamentAttempt.objects.filter(entry__tournament=cup, number=1)
    fresh = attempts.filter(game__in=list(attempts.values_list("game", flat=True)[:FRESH_RESULTS]))
    label = f"{FRESH_RESULTS} new results"
    yield timed(label, last, address, before=lambda: fresh.update(pending=True))
    timed("the API", last, f"/api{address}")

    Game.objects.open().update(final=True, status="lost")
    Tournament.objects.filter(id=cup.id).update(ends_at=timezone.now())
    yield timed("after the end", last, address)


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else f"Slower than {TARGET_MS} ms.")
