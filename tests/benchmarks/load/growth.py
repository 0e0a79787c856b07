"""What a move costs late in a long game, and with ten times the stored games."""

import contextlib
import sqlite3
import statistics
import time

from tests.harness.crowd import crowd
from tests.harness.site import Site

SAMPLES = 400


async def timed_move(bot):
    """Then undone, so that the same move can be timed at any length of log."""
    started = time.perf_counter()
    await bot.do("move", move=bot.games[0][1][0])
    elapsed = time.perf_counter() - started
    await bot.do("undo")
    return elapsed * 1000


async def early_and_late(site):
    """Alternates between the two, so that the machine's moods fall on both alike."""
    async with crowd(site.url, 1) as (veteran,), crowd(site.url, 1) as (novice,):
        await veteran.sit(veteran.games[0][0])
        while veteran.version < 5000:
            await timed_move(veteran)
        early, late = [], []
        for _ in range(SAMPLES):
            await novice.deal(0)
            await novice.sit(novice.games[-1][0])
            early.append([await timed_move(novice) for _ in range(3)][-1])
            late.append([await timed_move(veteran) for _ in range(3)][-1])
    return statistics.median(early), statistics.median(late)


def copy_game(site, game_id, copies):
    """Store more of one won game, each with its whole log, under random ids."""
    with contextlib.closing(sqlite3.connect(site.data / "eightoff.sqlite3")) as database:

        def columns(table, *left_out):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            return ", ".join(f'"{name}"' for name in names if name not in left_out)

        game, event = columns("games_game", "id"), columns("games_event", "id", "game_id")
        database.executescript(f"""
            PRAGMA cache_size = -500000;
            CREATE TEMP TABLE ids AS
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {copies})
                SELECT char(65 + abs(random()) % 26 + abs(random()) % 2 * 32)
                    || substr(hex(randomblob(8)), 2) AS new FROM n;
            INSERT INTO games_game (id, {game})
                SELECT new, {game} FROM ids, games_game WHERE id = '{game_id}';
            INSERT INTO games_event (game_id, {event})
                SELECT new, {event} FROM ids CROSS JOIN games_event WHERE game_id = '{game_id}';
            PRAGMA wal_checkpoint(TRUNCATE);
        """)


async def measure(games):
    with Site(DATABASE_URL="", REDIS_URL="") as site:
        async with crowd(site.url, 1) as (bot,):
            game_id, moves = bot.games[0]
            await bot.sit(game_id)
            for move in moves:
                await bot.do("move", move=move)
        for more, total in ((games, games), (9 * games, 10 * games)):
            site.kill()
            copy_game(site, game_id, more)
            site.start()
            early, late = await early_and_late(site)
            print(
                f"{total:7} stored games: {early:.2f} ms a move at the 5th event, "
                f"{late:.2f} ms past the 5,000th"
            )
