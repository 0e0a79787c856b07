"""Time the ladder's lists with 100,000 players.

    python -m tests.benchmarks.ladder [PLAYERS]

Each player has about five ladder games of the last two months, and three in ten have one open.
It exits non-zero if the target is missed.
"""

import random
import sys
import time
from datetime import timedelta

from tests.benchmarks import population
from tests.benchmarks.population import TARGET_MS, client_of, measure

WIN_CHANCE, OPEN_SHARE, CLUB, FRESH_RESULTS = 0.75, 0.3, 200, 25
COLUMNS = ("player_id", "terms", "status", "final", "ended_at")


def main(count=100_000):
    with population.temporary_site():
        began = time.perf_counter()
        players = population.seed_players(count)
        games = _seed_ladders(players)
        print(f"{len(players):,} players, {games:,} games, in {time.perf_counter() - began:.0f} s")
        return all(list(_measure_pages(players)))


def _seed_ladders(players):
    from django.utils import timezone

    from games.engine import deal, pack
    from games.ladder import entries
    from games.ladder.rungs import LADDER, Terms
    from games.models import Deal, Game, PendingRung

    chance, now, dealt = random.Random(8), timezone.now(), Deal.objects.holding(deal(1))
    rows = (row for player in players for row in _games_of(player, now, chance))
    same = {"kind": LADDER, "deal": dealt, "board": dealt.board, "started": True, "screened": True}
    made = population.insert_games(COLUMNS, rows, **same)
    boards = [pack(deal(number)) for number in range(2, 1000)]
    in_play = Game.objects.open().values_list("id", "player", "terms")
    PendingRung.objects.bulk_create(
        PendingRung(game, player, Terms.parse(terms).rung, chance.choice(boards))
        for game, player, terms in in_play
    )
    for start in range(0, len(players), 500):
        entries.relist(players[start : start + 500])
    population.settle()
    return made


def _games_of(player, now, chance):
    from django.db import connection

    from games.ladder.rungs import Terms

    count, rung, climb = int(chance.expovariate(1 / 5)) + 1, 1, 0
    for place, days in enumerate(
        sorted((chance.uniform(0, 60) for _ in range(count)), reverse=True)
    ):
        won = chance.random() < WIN_CHANCE
        ended = connection.ops.adapt_datetimefield_value(now - timedelta(days=days))
        yield player, str(Terms(rung, place, climb)), "won" if won else "lost", True, ended
        rung, climb = (rung + 1, climb) if won else (1, climb + 1)
    if chance.random() < OPEN_SHARE:
        yield player, str(Terms(rung, count, climb)), "playing", False, None


def _measure_pages(players):
    from django.test import Client
    from django.utils import timezone

    from games.ladder import entries
    from games.ladder.progress import month_of
    from games.models import Club, Game, LadderEntry, Membership

    for name, period in {"now": "now", "month": month_of(timezone.now()), "ever": "ever"}.items():
        listed = LadderEntry.objects.filter(period=period, player__user__is_active=True)
        last = client_of(listed.order_by("rung").first().player_id)
        yield measure(f"{name}, of {listed.count():,}: a visitor", Client(), f"/ladder?list={name}")
        yield measure(f"{name}: the last player", last, f"/ladder?list={name}")

    club = Club.objects.create(name="Big", slug="big")
    Membership.objects.bulk_create(Membership(club=club, player_id=id) for id in players[:CLUB])
    yield measure(f"a club of {CLUB}", client_of(players[0]), club.get_absolute_url())

    highest = LadderEntry.objects.filter(period="ever").order_by("-rung")[:FRESH_RESULTS]
    fresh = [
        Game.objects.filter(player=entry.player_id, terms__startswith=f"{entry.rung - 1} ")[0]
        for entry in highest
    ]
    label = f"now: {FRESH_RESULTS} results since the last request"
    yield measure(label, last, "/ladder", before=lambda: [*map(entries.expect, fresh)])


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else f"Slower than {TARGET_MS} ms.")
