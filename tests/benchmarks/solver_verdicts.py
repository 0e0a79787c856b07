"""Verdicts against Freecell Solver's library: python -m tests.benchmarks.solver_verdicts [DEALS]

Needs Debian's libfreecell-solver0. Both solvers run in this process, one after the other, and
are charged their CPU time. Freecell Solver keeps one instance for all deals and is handed boards
that were written beforehand, while the census shuffles its own.
"""

import ctypes
import ctypes.util
import sys
import time

from games.engine import deal, format_board
from games.solver import Verdict, solve, warm
from games.solver.census import census

TARGET = 8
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


def timed(work):
    started = time.process_time()
    return work(), time.process_time() - started


def main(count=32000):
    warm()
    positions = {number: deal(number) for number in range(1, count + 1)}
    boards = {number: format_board(position).encode() for number, position in positions.items()}
    peer = FreecellSolver()
    runs = {
        "Freecell Solver": lambda: [n for n, board in boards.items() if not peer.can_win(board)],
        "census": lambda: [
            n for tally in census(1, count) for n in tally.unwinnable + tally.unknown
        ],
        "solve, with each line replayed": lambda: [
            n for n, position in positions.items() if solve(position).verdict != Verdict.WINNABLE
        ],
    }
    results = {name: timed(work) for name, work in runs.items()}
    expected, peer_seconds = results["Freecell Solver"]
    for name, (unwinnable, seconds) in results.items():
        print(
            f"{name}: {seconds:.2f} s, {seconds / count * 1e6:.0f} µs a deal, "
            f"{len(unwinnable)} unwinnable, {peer_seconds / seconds:.1f} times the peer's speed"
        )
        if unwinnable != expected:
            sys.exit(f"The solvers disagree on {sorted(set(unwinnable) ^ set(expected))}.")
    if peer_seconds / results["census"][1] < TARGET:
        sys.exit(f"The target is {TARGET} times.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
