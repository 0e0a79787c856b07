"""Reply times and memory with thousands of connected players, each moving every 2 seconds."""

import asyncio
import gc
import random
import statistics
import time
from collections import Counter, defaultdict

import psutil

from tests.harness.crowd import Bot, crowd, in_turns
from tests.harness.site import Site

PACE = 2
HINT_CHANCE = 0.02  # before each move
REVIEWS_A_SECOND = 1


class Stopwatch:
    def __init__(self):
        self.times = defaultdict(list)

    async def time(self, name, work):
        started = time.perf_counter()
        await work
        self.times[name].append((time.perf_counter() - started) * 1000)

    def report(self):
        for name, times in self.times.items():
            cuts = statistics.quantiles(times, n=100, method="inclusive")
            print(
                f"{len(times):6} {name:8} median {cuts[49]:6.1f} ms, "
                f"99th percentile {cuts[98]:6.1f} ms, slowest {max(times):6.1f} ms"
            )


async def play(bot, chance, seconds, hint_chance, stopwatch):
    due = time.perf_counter() + chance.uniform(0, PACE)
    for move in bot.games[0][1][: seconds // PACE]:
        await asyncio.sleep(due - time.perf_counter())
        if chance.random() < hint_chance:
            await stopwatch.time("hints", bot.do("hint"))
        await stopwatch.time("moves", bot.do("move", move=move))
        due += PACE


async def finished_games(url, http, count):
    """Each has its own player and its own length, so that no review repeats another."""

    async def finish(bot, turn):
        await bot.deal(turn)
        await bot.sit(bot.games[0][0])
        for move in bot.games[0][1][: 50 + turn % 23]:
            await bot.do("move", move=move)
        await bot.do("resign")
        await bot.leave()

    bots = [Bot(url, http) for _ in range(count)]
    await in_turns(finish(bot, turn) for turn, bot in enumerate(bots))
    return bots


async def review(bot, delay, stopwatch):
    async def fetch():
        path = f"/api/games/{bot.game_id}/review"
        while (status := (await bot.request("GET", path)).status_code) != 200:
            assert status in (202, 429), status
            bot.troubles += ["review busy"] * (status == 429)
            await asyncio.sleep(0.5)

    await asyncio.sleep(delay)
    await stopwatch.time("reviews", fetch())


async def measure(count, seconds, solver):
    chance, stopwatch = random.Random(1), Stopwatch()
    with Site() as site:
        site.wait_for_solver()
        async with crowd(site.url, count) as bots:
            reviews = seconds * REVIEWS_A_SECOND * solver
            reviewers = await finished_games(site.url, bots[0].http, reviews)
            await in_turns(bot.sit(bot.games[0][0]) for bot in bots)
            gc.freeze()  # the clients' own pauses would be timed as the server's
            server = psutil.Process(site.process.pid)
            server.cpu_percent()
            await asyncio.gather(
                *(play(bot, chance, seconds, HINT_CHANCE * solver, stopwatch) for bot in bots),
                *(review(bot, n / REVIEWS_A_SECOND, stopwatch) for n, bot in enumerate(reviewers)),
            )
            cpu = server.cpu_percent()
            with open(f"/proc/{server.pid}/status") as status:  # noqa: PTH123
                peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        stopwatch.report()
        troubles = Counter(trouble for bot in bots + reviewers for trouble in bot.troubles)
        print(f"{count} players. Errors: {dict(troubles) or 'none'}.")
        print(f"Server: {cpu:.0f}% of a core, at most {peak * 1024 / 1e6:.0f} MB.")
