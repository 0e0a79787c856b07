"""Moves a second with 30 busy sockets, beside the plain consumer."""

import asyncio
import statistics
import sys
import time

import psutil

from tests.harness.crowd import crowd
from tests.harness.site import ROOT, Site

SOCKETS, GAMES_EACH = 30, 6


async def play_all(bot):
    for game_id, moves in bot.games:
        await bot.sit(game_id)
        for move in moves:
            await bot.do("move", move=move)


async def moves_a_second(site, program):
    site.program = program
    site.start()
    async with crowd(site.url, SOCKETS, GAMES_EACH) as bots:
        server = psutil.Process(site.process.pid)
        while server.cpu_percent(0.5) > 5:  # until it has finished solving the new deals
            pass
        cpu, started = sum(server.cpu_times()[:2]), time.perf_counter()
        await asyncio.gather(*map(play_all, bots))
        seconds, cpu = time.perf_counter() - started, sum(server.cpu_times()[:2]) - cpu
    site.kill()
    assert not any(bot.troubles for bot in bots)
    moves = sum(len(bot.acknowledged) for bot in bots)
    return moves / seconds, cpu / moves * 1e6


async def measure(rounds):
    with Site(DATABASE_URL="", REDIS_URL="", PYTHONPATH=str(ROOT)) as site:
        site.wait_for_solver()
        site.kill()
        programs = {
            "product": site.program,
            "plain": (sys.executable, "-m", "tests.benchmarks.load.plain"),
        }
        rates = {name: [] for name in programs}
        for _ in range(rounds):
            for name, program in programs.items():
                rate, cpu = await moves_a_second(site, program)
                rates[name].append(rate)
                print(f"{name:8} {rate:6.0f} moves a second, {cpu:4.0f} µs of CPU a move")
    product, plain = map(statistics.median, rates.values())
    print(f"Medians: {product:.0f} against {plain:.0f}, {product / plain:.1f} times as fast")
