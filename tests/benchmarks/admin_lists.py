"""How long the admin's lists take on a large site: python -m tests.benchmarks.admin_lists

The rows are made up and inserted in bulk: a year of games, most on a deal of their own. They
have no logs, which no list reads.
"""

import argparse
import html
import re
import statistics
import sys
import time
from datetime import timedelta
from itertools import islice
from random import Random
from string import ascii_letters

from tests.harness.site import Site

TARGET_MS = 300
DAYS = 365
PASSWORD = "a long enough password"
GAMES = "games/game/"


def seed(count):
    """Runs inside the site's own shell."""
    from django.contrib.auth import get_user_model
    from django.db import connection
    from django.utils import timezone

    from games.engine import deal, pack
    from games.models import DailyDeal, Deal, Game, Player
    from games.models.moderation import Action, Flag

    users, dice, now = get_user_model(), Random(1), timezone.now()
    players, board = max(count // 10, 100), pack(deal(1))
    accounts = (users(id=n, username=f"player{n}") for n in range(2, players // 2))
    users.objects.bulk_create(accounts, 2000)
    insert(
        Player,
        ({"id": n, "user_id": n if n < players // 2 else None} for n in range(2, players + 2)),
    )
    insert(Deal, deals(count, dice), board=board, solved=True, par=25, difficulty="hard")
    dates = ({"date": now.date() - timedelta(ago), "deal_id": ago + 1} for ago in range(DAYS))
    insert(DailyDeal, dates)
    insert(Game, games(count, players, now, dice), board=board, started=True, screened=True)
    wins = Game.objects.filter(ranked=True, status="won").values_list("id", flat=True)
    flagged = list(enumerate(wins[: count // 100]))
    signs = [{"kind": "pace", "moves": 25, "ms": 300}]
    insert(Flag, ({"game_id": id_, "cleared": n % 20 > 0} for n, id_ in flagged), signs=signs)
    judged = ({"game_id": id_, "subject": id_} for _, id_ in flagged)
    insert(Action, judged, kind="clear", admin_name="admin", reason="A made-up reason.")
    users.objects.create_superuser("admin", password=PASSWORD)
    if connection.vendor == "postgresql":  # which its own background worker soon does
        connection.cursor().execute("VACUUM ANALYZE")


def insert(model, rows, **shared):
    from django.db import connections, transaction

    database, blank = connections["default"], model(**shared)
    first = next(rows)
    fields = [f for f in model._meta.fields if f.attname in first or not f.primary_key]
    usual = {f.attname: f.get_db_prep_save(getattr(blank, f.attname), database) for f in fields}
    columns = ", ".join(f'"{field.column}"' for field in fields)
    sql = (
        f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    dated = [f for f in fields if f.attname in first and "Date" in f.get_internal_type()]
    batch = [first]
    while batch:
        for row in batch:
            row |= {f.attname: f.get_db_prep_save(row[f.attname], database) for f in dated}
        with transaction.atomic(), database.cursor() as cursor:
            if database.vendor == "sqlite":
                cursor.execute("PRAGMA cache_size = -400000")
            cursor.executemany(sql, [list((usual | row).values()) for row in batch])
        batch = list(islice(rows, 50_000))


def deals(count, dice):
    """Each daily's, then one for each game. Four cells are rare, and six are not."""
    for n in range(1, DAYS + count + 1):
        cells = 8 if n <= DAYS else dice.choices([8, 7, 6, 5, 4], [900, 30, 67, 2.9, 0.1])[0]
        any_card = n > DAYS and dice.random() < 0.03
        yield {"id": n, "number": n, "cells": cells, "any_card": any_card}


def games(count, players, now, dice):
    """A third are ranked dailies. One player has one game in every hundred."""
    for n in range(count):
        at = now - timedelta(DAYS - 1) * (1 - n / count)
        ago, daily = (now.date() - at.date()).days, n % 3 == 0 and n % 100 > 0
        is_open = ago < 29 and not daily and dice.random() < 0.3
        status = "playing" if is_open else dice.choices(["won", "lost"], [7, 3])[0]
        yield {
            "id": "".join(dice.choices(ascii_letters, k=16)),
            "player_id": 3 + n % (players - 1) if n % 100 else 2,
            "deal_id": ago + 1 if daily else DAYS + n + 1,
            "daily_id": at.date() if daily else None,
            "created_at": at,
            "touched_at": at,
            "ended_at": None if is_open else at,
            "ranked": daily,
            "listed": daily,
            "status": status,
            "final": not is_open,
            "assisted": dice.random() < 0.1,
            "void": n % 50_000 == 7,
            "moves": dice.randint(25, 70),
        }


def paths(client):
    first = client.get(f"/admin/{GAMES}").text
    game = re.search(r'name="game" value="(\w+)"', first)[1]
    older = html.unescape(re.search(r'rel="next" href="([^"]+)"', first)[1])
    day = re.search(r"dailydeal/([0-9-]+)/", first)[1]
    searches = ("player2", "player77", "layer4", "nobody", "guest 70000", game, "4000", day)
    filters = (
        *("result=won", "result=playing", "result=live", "result=void", "assisted=yes"),
        *("daily=ranked", "flagged=waiting", "flagged=yes", "flagged=no", "player=2", "deal=9"),
        *(f"rules={rules}" for rules in ("standard", "any_card", "6", "5", "4")),
        *(f"since={day}", "until=2001-01-01", "player=2&result=void"),
        *("result=playing&daily=ranked", "result=void&rules=6", "result=void&rules=standard"),
        "result=lost&assisted=yes&rules=5&daily=no",
        "daily=yes&rules=any_card",
        "result=playing&assisted=yes&rules=any_card&flagged=no",
        "daily=ranked&rules=6&flagged=no",
    )
    return [
        *("", GAMES, GAMES + older, f"{GAMES}{game}/change/"),
        *(f"{GAMES}?q={text}" for text in searches),
        *(f"{GAMES}?{query}" for query in filters),
        *("games/flag/", "games/action/", "games/action/?q=nothing", "games/dailydeal/"),
        *(f"games/dailydeal/{day}/change/", "games/deal/", "games/deal/?q=4000"),
        *("games/player/", "games/player/?q=nobody", "games/player/?kind=banned"),
        *("games/player/2/change/", "games/player/?kind=account"),
    ]


def milliseconds(client, path):
    started = time.perf_counter()
    client.get(f"/admin/{path}").raise_for_status()
    return 1000 * (time.perf_counter() - started)


def measure(site):
    from tests.harness.visitors import RemoteVisitor

    admin = RemoteVisitor(site)
    admin.submit("/accounts/login/", login="admin", password=PASSWORD)
    print(f"{'first':>7} {'median':>7}  page (ms, 5 requests each)")
    medians = []
    for path in paths(admin.client):
        times = [milliseconds(admin.client, path) for _ in range(5)]
        medians.append(statistics.median(times))
        print(f"{times[0]:7.0f} {medians[-1]:7.0f}  /admin/{path[:70]}", flush=True)
    return max(medians)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--data", help="a folder in which to keep a SQLite site between runs")
    options = parser.parse_args()
    site = Site(**({"EIGHTOFF_DATA_DIR": options.data} if options.data else {}))
    try:
        site.run("migrate")
        if site.shell("print(Game.objects.exists())") == "False":
            print(f"Storing {options.games:,} games…", flush=True)
            site.shell(f"from tests.benchmarks.admin_lists import seed; seed({options.games})")
        site.start().wait_for_solver()
        slowest = measure(site)
    finally:
        site.close()
    print(f"Slowest median: {slowest:.0f} ms. Target: {TARGET_MS} ms.")
    sys.exit(slowest > TARGET_MS)


if __name__ == "__main__":
    main()
