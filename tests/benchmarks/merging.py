"""Time a login that merges a long history. On SQLite, everyone's moves wait for that long.

    python -m tests.benchmarks.merging [RESULTS]

The guest and the account each have RESULTS results, 1,000 by default, in the same contests. It
exits non-zero if the target is missed.
"""

import statistics
import sys
import time

from tests.benchmarks import population

TARGET_MS = 1000
TRIES = 3


def main(count=1000):
    with population.temporary_site():
        from tests.accounts import histories

        stores = histories.challenges, histories.puzzles, histories.dailies
        return all([_measure(store, count) for store in stores])  # noqa: C419


def _measure(store, count):
    tries = [_log_in(store, count) for _ in range(TRIES)]
    wall, cpu, queries = map(statistics.median, zip(*tries, strict=True))
    print(f"{count:,} {store.__name__}: {wall:,.0f} ms, {cpu:,.0f} ms of CPU, {queries:,} queries")
    return wall <= TARGET_MS


def _log_in(store, count):
    from django.db import connection, transaction

    from eightoff_site.accounts.models import User
    from games.models import Player
    from games.play.merging import merge_guest
    from games.puzzles import ratings

    with transaction.atomic():
        guest = Player.objects.create()
        account = Player.objects.create(user=User.objects.create_user(f"player{guest.pk}"))
        store(guest, account, count)
        for player in guest, account:
            ratings.catch_up(player)  # as each next puzzle would have
    queries = []

    def note(execute, sql, *more):
        queries.append(sql)
        return execute(sql, *more)

    wall, cpu = time.perf_counter(), time.thread_time()
    with connection.execute_wrapper(note):
        merge_guest(guest.pk, account.user)
    return 1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu), len(queries)


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else f"Slower than {TARGET_MS} ms.")
