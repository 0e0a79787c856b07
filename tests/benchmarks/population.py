"""A big site for the benchmarks of lists: its players, their dailies, and a stopwatch.

    with temporary_site():
        players = seed_players(100_000)
        seed_dailies(players)
        measure("standings", client_of(players[0]), "/daily/standings")

It uses PostgreSQL when TEST_DATABASE_URL is set. Import models only inside the `with`.
"""

import contextlib
import os
import random
import statistics
import time
from datetime import timedelta
from itertools import islice

from tests.harness.site import Site

TARGET_MS = 150
REQUESTS = 30


@contextlib.contextmanager
def temporary_site():
    """Sets Django up in this process on an empty site. It yields the Site, which is not started."""
    import django
    from django.core.management import call_command
    from django.db import connection
    from django.test.utils import override_settings

    with contextlib.closing(Site()) as site:
        os.environ.update(site.env)
        django.setup()
        call_command("migrate", verbosity=0)
        with override_settings(ALLOWED_HOSTS=["*"]):
            yield site
        connection.close()


def seed_players(count):
    """Accounts' player ids. Every 20th is anonymous, and every 100th banned, but not the first."""
    from django.contrib.auth import get_user_model
    from django.db import transaction

    from games.models import Player

    user_model = get_user_model()
    with transaction.atomic():
        users = (user_model(username=f"player{n}", is_active=n % 100 != 99) for n in range(count))
        made = enumerate(user_model.objects.bulk_create(users, 2000))
        players = (Player(user=user, anonymous=n % 20 == 10) for n, user in made)
        return [player.pk for player in Player.objects.bulk_create(players, 2000)]


def seed_dailies(player_ids, days=31, share=0.2):
    """Ranked attempts at the last `days` dates, of which 5 in 6 are won. Returns how many.

    Everyone plays today, and each plays each earlier date with the chance `share`.
    """
    from django.utils import timezone

    from games.daily import totals
    from games.engine import deal
    from games.models import DailyDeal, Deal
    from games.models.daily import closes_at

    chance, now, dailies = random.Random(8), timezone.now(), []
    for ago in range(days):
        dealt = Deal.objects.holding(deal(ago + 1))
        Deal.objects.filter(pk=dealt.pk).update(solved=True, winnable=True, par=22, par_proved=True)
        day = DailyDeal.objects.create(date=now.date() - timedelta(days=ago), deal=dealt).date
        dailies.append((str(day), dealt.pk, _stored(closes_at(day)), 1 if ago == 0 else share))
    attempts = (
        (player, *daily, *_result(chance))
        for player in player_ids
        for *daily, likelihood in dailies
        if chance.random() < likelihood
    )
    made = insert_games(
        ("player_id", "daily_id", "deal_id", "closes_at", "status", "moves", "undos", "clock_ms"),
        attempts,
        **{"kind": "daily", "board": dealt.board, "ended_at": now},
        **dict.fromkeys(["ranked", "listed", "started", "final", "screened"], True),
    )
    totals.catch_up()
    settle()
    return made


def insert_games(columns, rows, **same):
    """Stores games many times faster than the ORM. Each row has the database's values for the
    columns, and `same` has the fields that all share. Returns how many.
    """
    from django.db import connection, transaction

    from games.models import Game

    model = Game(**same)
    fixed = {
        field.column: field.get_db_prep_save(getattr(model, field.attname), connection)
        for field in Game._meta.fields
        if field.column not in ("id", *columns)
    }
    names = ", ".join(f'"{name}"' for name in ("id", *columns, *fixed))
    slots = ", ".join(["%s"] * (1 + len(columns) + len(fixed)))
    first, made = Game.objects.count(), 0
    whole = ((f"{n:016}", *row, *fixed.values()) for n, row in enumerate(rows, first))
    with transaction.atomic(), connection.cursor() as cursor:
        while some := list(islice(whole, 10_000)):
            cursor.executemany(f"INSERT INTO games_game ({names}) VALUES ({slots})", some)
            made += len(some)
    return made


def settle():
    """Do what PostgreSQL's autovacuum would have done by now."""
    from django.db import connection

    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def client_of(player_id):
    from django.test import Client

    from games.models import Player

    client = Client()
    client.force_login(Player.objects.get(pk=player_id).user)
    return client


def measure(label, client, path, before=lambda: None, target=TARGET_MS):
    """Prints a page's times and its number of queries, and returns whether it met the target.

    `before` runs ahead of each request, and is not timed.
    """
    from django.db import connection

    def count(execute, *query):
        counts[-1] += 1
        return execute(*query)

    client.get(path)  # templates are compiled on first use
    times, work, counts = [], [], []
    for _ in range(REQUESTS):
        before()
        counts.append(0)
        began, worked = time.perf_counter(), time.process_time()
        with connection.execute_wrapper(count):
            response = client.get(path)
        times.append(1000 * (time.perf_counter() - began))
        work.append(1000 * (time.process_time() - worked))
        assert response.status_code == 200, response.status_code
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    cost = f"CPU {statistics.median(work):5.1f} ms   {max(counts)} queries"
    print(f"{label:44} median {median:6.1f} ms   p95 {p95:6.1f} ms   {cost}")
    return p95 <= target


def _result(chance):
    status = "won" if chance.random() < 5 / 6 else "lost"
    moves, undos = 22 + int(chance.gammavariate(3, 2.5)), int(chance.expovariate(0.4))
    return status, moves, undos, chance.randrange(60_000, 1_500_000)


def _stored(moment):
    from django.db import connection

    return connection.ops.adapt_datetimefield_value(moment)
