"""Reply times and memory with thousands of connected players, each moving every 2 seconds."""

import asyncio
import gc
import random
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

import httpx

from tests.benchmarks.load.client import Client
from tests.benchmarks.load.servers import Server, checkouts
from tests.harness.crowd import Bot, in_turns

PACE = 2
HINT_CHANCE = 0.02  # before each move
REVIEWS_A_SECOND = 1


async def sit_all(server, guests):
    """Each guest's open socket, with the moves to play on it."""
    seated = []

    async def sit(guest):
        game_id, moves = guest.games[0]
        seated.append((await Client.sit(server.port, guest.session, game_id), moves))

    await in_turns(map(sit, guests), 32)
    return seated


async def play(client, moves, due, chance, hint_chance, times, keys):
    for move in moves:
        await asyncio.sleep(due - time.perf_counter())
        if chance.random() < hint_chance:
            times["hints"].append(await client.do("hint"))
        times["moves"].append(await client.do("move", move=move, **keys))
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


async def review(bot, delay, times):
    await asyncio.sleep(delay)
    started, path = time.perf_counter(), f"/api/games/{bot.game_id}/review"
    while (status := (await bot.request("GET", path)).status_code) != 200:
        assert status in (202, 429), status
        bot.troubles += ["review busy"] * (status == 429)
        await asyncio.sleep(0.5)
    times["reviews"].append((time.perf_counter() - started) * 1000)


async def hold(server, guests, seconds, solver, short=False):
    chance, times, keys = random.Random(1), defaultdict(list), {"short": True} if short else {}
    async with httpx.AsyncClient(timeout=120, trust_env=False, verify=False) as http:
        reviewers = await finished_games(server.url, http, seconds * REVIEWS_A_SECOND * solver)
        seated = await sit_all(server, guests)
        gc.disable()  # the clients' own pauses would be timed as the server's
        cpu, started = server.cpu_seconds(), time.perf_counter()
        plays = []
        for client, moves in seated:
            due, moves = started + 0.5 + chance.uniform(0, PACE), moves[: seconds // PACE]
            plays.append(play(client, moves, due, chance, HINT_CHANCE * solver, times, keys))
        reviews = [review(bot, n / REVIEWS_A_SECOND, times) for n, bot in enumerate(reviewers)]
        await asyncio.gather(*plays, *reviews)
        cpu, elapsed = server.cpu_seconds() - cpu, time.perf_counter() - started - 0.5
        gc.enable()
    clients = [client for client, _ in seated]
    report_times(times)
    troubles = Counter(trouble for each in clients + reviewers for trouble in each.troubles)
    moves = len(times["moves"])
    print(f"  {moves / elapsed:.0f} moves a second. Errors: {dict(troubles) or 'none'}.")
    print(
        f"  Server: {cpu / elapsed:.0%} of a core, {cpu / moves * 1e6:.0f} µs a move, "
        f"at most {peak_megabytes(server):.0f} MB.",
        flush=True,
    )
    for client in clients:
        client.leave()


def report_times(times):
    for name, each in times.items():
        cuts = statistics.quantiles(each, n=100, method="inclusive") if each[1:] else each * 99
        print(
            f"  {len(each)} {name}: median {cuts[49]:.1f} ms, "
            f"99th percentile {cuts[98]:.1f} ms, slowest {max(each):.1f} ms"
        )


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


async def measure(count, seconds, solver, short, release):
    for players in count:
        for name, checkout in checkouts(release).items():
            with Server(checkout) as server:
                server.wait_for_solver()
                guests = await server.guests(players)
                server.wait_until_idle()
                print(f"{name}, {players} players:", flush=True)
                await hold(server, guests, seconds, solver, short)
