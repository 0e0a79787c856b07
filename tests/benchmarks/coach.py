"""Time the coach on a real server: its page for a player with 10,000 games, and moves and hints
while it catches up.

    python -m tests.benchmarks.coach [GAMES]

It uses PostgreSQL when TEST_DATABASE_URL is set, and exits non-zero if the page's target is missed.
"""

import statistics
import sys
import time
from random import Random

import psutil

from tests.benchmarks.history import time_page
from tests.harness.site import ROOT, Site
from tests.harness.visitors import PASSWORD, RemoteVisitor, ask, command

TARGET_MS = 100
BACKLOG = 200


def new_player(name):
    from eightoff_site.accounts.models import User
    from tests.history.seeding import player_of

    User.objects.create_user(name, password=PASSWORD)
    return player_of(name)


def seed_veteran(count):
    """Runs inside the site. Every game counts, and has a made-up study with six mistakes."""
    from django.db import connection

    from games.coach.habits import HABITS
    from games.models import Mistake, Study
    from tests.history.seeding import career

    player, dice = new_player("veteran"), Random(8)
    games = career(player, count)
    player.games.update(assisted=False, practice=False)
    Study.objects.bulk_create(Study(game=game, choices=30, mistakes=6) for game in games)
    same = {"move": "1e", "better": "2e", "cost": 1, "par": 25}
    Mistake.objects.bulk_create(
        Mistake(game=game, version=n, board=game.board, habit=dice.choice([*HABITS]), **same)
        for game in games
        for n in range(6)
    )
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def seed_backlog():
    """Runs inside the site. These games are played out, and not yet studied."""
    from games.models import Event
    from tests.coach import players
    from tests.history.seeding import finished

    player, dice = new_player("behind"), Random(8)
    for number in range(1001, 1001 + BACKLOG):
        game, steps = finished(player, number), players.play(players.STEADY, number, dice).steps
        same = {"game": game, "do": "move", "at": game.ended_at, "clock_ms": 0, "moves": 0}
        Event.objects.bulk_create(Event(**step._asdict(), **same) for step in steps)


def inside(site, call):
    site.shell(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from django.db import transaction; from tests.benchmarks import coach\n"
        f"with transaction.atomic(): coach.{call}"
    )


def logged_in(site, name):
    visitor = RemoteVisitor(site)
    visitor.submit("/accounts/login/", login=name, password=PASSWORD)
    return visitor


def play_hints(site, first_deal, is_over):
    """Ask for hints and play them. Returns the milliseconds of each kind of command."""
    visitor, times = RemoteVisitor(site), {"hint": [], "move": []}

    def timed(socket, do, **keys):
        time.sleep(0.02)
        started = time.perf_counter()
        reply = ask(socket, command(visitor.game, do, **keys))
        times[do].append(1000 * (time.perf_counter() - started))
        visitor.game = reply["game"]
        return reply

    while not times["move"] or not is_over():
        visitor.deal(deal=first_deal + len(times["move"]))
        with visitor.connect() as socket:
            while not visitor.game["final"] and (move := timed(socket, "hint")["hint"].get("move")):
                timed(socket, "move", move=move)
    return ", ".join(
        f"{do} median {statistics.median(each):.1f} ms, slowest {max(each):.0f}"
        for do, each in times.items()
    )


def main(count):
    with Site() as site:
        site.wait_for_solver()
        inside(site, f"seed_veteran({count})")
        server, veteran = psutil.Process(site.process.pid), logged_in(site, "veteran")
        assert len(veteran.get("/api/coach").json()["games"]) == count
        medians = {}
        for path in "/coach", "/api/coach":
            medians[path], slowest, cpu = time_page(server, veteran, path)
            print(f"{path}: median {medians[path]:.0f} ms, slowest {slowest:.0f}, CPU {cpu:.0f}")

        end = time.monotonic() + 10
        print("nothing to study:", play_hints(site, 2000, lambda: time.monotonic() > end))
        inside(site, "seed_backlog()")
        behind = logged_in(site, "behind")
        started, pending = time.monotonic(), behind.get("/api/coach").json()["pending"]
        times = play_hints(site, 2000, lambda: not behind.get("/api/coach").json()["pending"])
        print(f"studying {pending} games, in {time.monotonic() - started:.0f} s:", times)
    return medians["/coach"] < TARGET_MS


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
