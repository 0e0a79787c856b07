"""Moves a second from 30 ordinary clients, beside the plain consumer or a release."""

import asyncio
import contextlib
import json
import secrets
import statistics
import sys
import time

from websockets.asyncio.client import connect

from tests.benchmarks.load.servers import Server, checkouts
from tests.harness.site import ROOT

SOCKETS = 30
ON_SQLITE = {"DATABASE_URL": "", "REDIS_URL": ""}


async def play_all(port, session, games):
    """As anyone would write it: the library's defaults, and a wait for each reply."""
    host, cookie = f"127.0.0.1:{port}", {"Cookie": f"sessionid={session}"}
    for game_id, moves in games:
        address, origin = f"ws://{host}/ws/games/{game_id}", f"http://{host}"
        async with connect(address, origin=origin, additional_headers=cookie, proxy=None) as socket:
            await socket.recv()
            for version, move in enumerate(moves):
                command = {"id": secrets.token_hex(8), "version": version, "do": "move"}
                await socket.send(json.dumps(command | {"move": move}))
                reply = json.loads(await socket.recv())
                assert (reply["error"], reply["game"]["version"]) == (None, version + 1), reply


async def play_round(server, guests):
    """Moves a second, and microseconds of CPU a move. Opening each game is counted in."""
    cpu, started = server.cpu_seconds(), time.perf_counter()
    await asyncio.gather(*(play_all(server.port, *guest) for guest in guests))
    seconds, cpu = time.perf_counter() - started, server.cpu_seconds() - cpu
    moves = sum(len(moves) for guest in guests for _, moves in guest.games)
    return moves / seconds, cpu / moves * 1e6


async def prepare(stack, checkout, rounds, games):
    server = stack.enter_context(Server(checkout, **ON_SQLITE))
    server.wait_for_solver()
    return server, await server.guests(SOCKETS * rounds, games)


async def measure(rounds, games, release):
    with contextlib.ExitStack() as stack:
        sites = {
            name: await prepare(stack, at, rounds, games) for name, at in checkouts(release).items()
        }
        if not release:
            plain, _ = sites["plain"] = await prepare(stack, ROOT, rounds, games)
            plain.kill()
            plain.program = (sys.executable, "-m", "tests.benchmarks.load.plain")
            plain.start()
        for server, _ in sites.values():
            server.wait_until_idle()
        results = {name: [] for name in sites}
        for turn in range(rounds):
            for name, (server, guests) in sites.items():
                results[name].append(await play_round(server, guests[turn::rounds]))
                report(name, *results[name][-1])
    print("Medians:")
    for name, each in results.items():
        report(name, *map(statistics.median, zip(*each, strict=True)))
    if release:
        # The machine's speed drifts, so each round is set beside the one that ran next to it.
        pairs = list(zip(results["release"], results["this site"], strict=True))
        rate, cpu = (statistics.median(new[at] / old[at] for old, new in pairs) for at in (0, 1))
        print(f"Beside the release, round by round: {rate:.2f}× the moves, {cpu:.2f}× the CPU each")


def report(name, rate, cpu):
    print(f"{name:10} {rate:6.0f} moves a second, {cpu:4.0f} µs of CPU a move", flush=True)
