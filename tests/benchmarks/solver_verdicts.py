"""Verdicts against Freecell Solver's library: python -m tests.benchmarks.solver_verdicts [DEALS]

Needs Debian's libfreecell-solver0. The solvers take turns in this process, a batch each, and are
charged their CPU time. Freecell Solver keeps one instance for all deals and is handed boards that
were written beforehand, while the census shuffles its own.
"""

import ctypes
import ctypes.util
import sys
import time
from collections import Counter

from games.engine import deal, format_board
from games.solver import Verdict, solve, warm
from games.solver.census import census

TARGET, BATCH = 35, 2000
PEER_OPTIONS = [b"-l", b"as", b"-g", b"eight_off"]
SOLVED, NOT_SOLVABLE = 0, 1


class FreecellSolver:
    def __init__(self):
        path = ctypes.util.find_library("freecell-solver")
        if path is None:
            sys.exit("Freecell Solver's library is missing: apt install libfreecell-solver0")
        self.library = ctypes.CDLL(path)
        self.library.freecell_solver_user_alloc.restype = ctypes.c_void_p
        self.instance = ctypes.c_void_p(self.library.freecell_solver_user_alloc())
        failed = self.library.freecell_solver_user_cmd_line_parse_args(
            self.instance,
            len(PEER_OPTIONS),
            (ctypes.c_char_p * len(PEER_OPTIONS))(*PEER_OPTIONS),
            0,
            (ctypes.c_char_p * 1)(None),
            None,
            None,
            ctypes.byref(ctypes.c_char_p()),
            ctypes.byref(ctypes.c_int()),
        )
        assert not failed

    def can_win(self, board):
        outcome = self.library.freecell_solver_user_solve_board(self.instance, board)
        self.library.freecell_solver_user_recycle(self.instance)
        assert outcome in (SOLVED, NOT_SOLVABLE)
        return outcome == SOLVED


def runs(peer, deals):
    """Three ways to list the deals that cannot be won."""
    positions = {number: deal(number) for number in deals}
    boards = {number: format_board(position).encode() for number, position in positions.items()}
    return {
        "Freecell Solver": lambda: [n for n in deals if not peer.can_win(boards[n])],
        "census": lambda: [n for tally in census(deals[0], deals[-1]) for n in tally.unwinnable],
        "solve(), one call a deal, with its line": lambda: [
            n for n in deals if solve(positions[n]).verdict != Verdict.WINNABLE
        ],
    }


def main(count=32000):
    warm()
    peer, seconds, unwinnable = FreecellSolver(), Counter(), 0
    for first in range(1, count + 1, BATCH):
        answers = {}
        for name, run in runs(peer, range(first, min(first + BATCH, count + 1))).items():
            started = time.process_time()
            answers[name] = tuple(run())
            seconds[name] += time.process_time() - started
        if len(set(answers.values())) > 1:
            sys.exit(f"The solvers disagree: {answers}")
        unwinnable += len(answers["census"])
    print(f"Deals 1 to {count:,}: all agree on {unwinnable} unwinnable")
    speeds = {name: seconds["Freecell Solver"] / taken for name, taken in seconds.items()}
    for name, taken in seconds.items():
        print(f"{name}: {taken:.2f} s, {taken / count * 1e6:.0f} µs a deal, {speeds[name]:.1f}×")
    if speeds["census"] < TARGET:
        sys.exit(f"The target is {TARGET}×.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
