"""How long a move takes while races with five computers start, beside the same with none.

python -m tests.benchmarks.race_starts [--seconds 15]
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.load.players import report_times
from tests.benchmarks.load.servers import Server
from tests.harness.site import ROOT
from tests.harness.visitors import RemoteVisitor, ask, command
from tests.races.racing import do, open_race

MOVE_EVERY, START_EVERY = 0.02, 0.5


def time_moves(server, until):
    player, times = RemoteVisitor(server), []
    game = player.deal(deal=1, autoplay=False)
    with player.connect() as socket:
        while time.monotonic() < until:
            step = command(game, "undo") if len(times) % 2 else command(game, "move", move="6e")
            began = time.perf_counter()
            game = ask(socket, step)["game"]
            times.append(1000 * (time.perf_counter() - began))
            time.sleep(MOVE_EVERY)
    return times


def measure(server, computers, seconds):
    """Each race has two people, so that only the computers differ."""
    pairs = [[RemoteVisitor(server) for _ in "ab"] for _ in range(int(seconds / START_EVERY))]
    lobbies = [
        (pair[0], open_race(*pair, difficulty="medium", computers=computers)) for pair in pairs
    ]
    with ThreadPoolExecutor(1) as pool:
        moves = pool.submit(time_moves, server, time.monotonic() + seconds)
        for host, lobby in lobbies:
            do(host, lobby, "start")
            time.sleep(START_EVERY)
        return moves.result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=15, choices=range(1, 21))
    seconds = parser.parse_args().seconds
    with Server(ROOT) as server:
        server.wait_for_solver()
        server.wait_until_idle()
        without, with_five = (measure(server, each, seconds) for each in ([], [1, 2, 3, 4, 5]))
        report_times({"no computers": without, "five computers": with_five})


if __name__ == "__main__":
    main()
