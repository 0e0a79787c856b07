"""A full race, with and without a crowd: how long a move takes, and how soon watchers see it.

python -m tests.benchmarks.race [--racers 50] [--watchers 500] [--seconds 30]
"""

import argparse
import asyncio
import gc
import random
import time
from collections import defaultdict

import orjson

from tests.benchmarks.load.client import Client
from tests.benchmarks.load.players import PACE, report_times
from tests.benchmarks.load.servers import Server
from tests.harness.crowd import in_turns
from tests.harness.site import ROOT, eventually
from tests.harness.visitors import RemoteVisitor
from tests.races.racing import do, open_race, see, sit_down


class Watcher(Client):
    """Only keeps what it is sent. Reading it now would be timed as the server's work."""

    def __init__(self, texts):
        super().__init__()
        self.texts, self.heard = texts, []

    @classmethod
    async def watch(cls, port, race, texts, session="", follow=None):
        loop = asyncio.get_running_loop()
        _, watcher = await loop.create_connection(lambda: cls(texts), "127.0.0.1", port)
        await watcher.open(port, session, f"/ws/races/{race['id']}")
        if follow:
            watcher.send({"follow": follow})
        return watcher

    def on_text(self, payload):
        self.heard.append((time.perf_counter(), self.texts.setdefault(payload, payload)))
        if not self._answer.done():
            self._answer.set_result(None)


def start_race(server, count):
    racers = [RemoteVisitor(server) for _ in range(count)]
    race = open_race(*racers)
    do(racers[0], race, "start")
    eventually(lambda: see(racers[0], race)["game"])
    for racer in racers:
        racer.seat = see(racer, race)["seat"]
        sit_down(racer, race)
    return race, racers


async def play(client, racer, due, turns, times, sent):
    """A move and its undo in turn, so that the game lasts and every command shows."""
    move = next(move for move in racer.game["legal"] if move[1] != "h")
    await client.do("autoplay", on=False)
    for turn in range(turns):
        await asyncio.sleep(due + turn * PACE - time.perf_counter())
        sent[racer.seat].append(time.perf_counter())
        times.append(await (client.do("undo") if turn % 2 else client.do("move", move=move)))


def delays(watchers, texts, sent):
    """For each command and watcher, the milliseconds from its sending to its showing."""
    moves = {
        text: {player["seat"]: player["moves"] for player in orjson.loads(text)["players"]}
        for text in texts
    }
    found = []
    for watcher in watchers:
        shown = dict.fromkeys(sent, 0)
        for heard_at, text in watcher.heard:
            for seat, count in moves[text].items():
                if count != shown[seat] % 2:
                    found.append((heard_at - sent[seat][shown[seat]]) * 1000)
                    shown[seat] += 1
        assert all(shown[seat] == len(sent[seat]) for seat in sent), "A watcher missed a move."
    return found


async def measure(server, racer_count, watcher_count, seconds):
    race, racers = start_race(server, racer_count)
    chance, texts, tables, strips, watchers = random.Random(1), {}, [], [], []
    for racer in racers:  # each has the table's two sockets
        session = racer.client.cookies["sessionid"]
        tables.append(await Client.sit(server.port, session, racer.game["id"]))
        strips.append(await Watcher.watch(server.port, race, texts, session))

    async def watch(number):  # every other one follows a board
        follow = chance.choice(racers).seat if number % 2 else None
        watchers.append(await Watcher.watch(server.port, race, texts, follow=follow))

    await in_turns(map(watch, range(watcher_count)), 32)
    gc.disable()  # the clients' own pauses would be timed as the server's
    times, sent = [], defaultdict(list)
    cpu, started = server.cpu_seconds(), time.perf_counter()
    await asyncio.gather(
        *(
            play(table, racer, started + 1 + chance.uniform(0, PACE), seconds // PACE, times, sent)
            for table, racer in zip(tables, racers, strict=True)
        )
    )
    load = (server.cpu_seconds() - cpu) / (time.perf_counter() - started)
    await asyncio.sleep(1)  # for the last move to reach everyone
    for client in (*tables, *strips, *watchers):
        client.leave()
    gc.enable()
    print(f"{racer_count} racers and {watcher_count} watchers, {load:.0%} of a core:")
    report_times({"moves": times, "sightings": delays(watchers or strips, texts, sent)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racers", type=int, default=50)
    parser.add_argument("--watchers", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    with Server(ROOT) as server:
        server.wait_for_solver()
        server.wait_until_idle()
        for watchers in (0, options.watchers):
            asyncio.run(measure(server, options.racers, watchers, options.seconds))


if __name__ == "__main__":
    main()
