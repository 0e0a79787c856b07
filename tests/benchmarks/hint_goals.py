"""How often Hint's goal jumps: python -m tests.benchmarks.hint_goals

A jump is a hint that names a new goal while the last one has yet to go home.
"""

import random
import statistics
import time

from games import solver
from games.analysis import reasons
from games.engine import Card, Move, deal
from tests.benchmarks import population

DEALS = range(1, 101)


def in_the_solvers_order(position, last_goal):
    """What a hint would say if it read its reason straight from the solver's line."""
    from games.analysis.advice import win_from

    win = win_from(position)
    return {"move": str(win.line[0]), "moves": win.moves, "reason": reasons.of(position, win.line)}


def as_told(position, hint, dice):
    return Move.parse(hint["move"])


def any_as_good(position, hint, dice):
    """Plays any move that keeps the shortest win, whether or not it serves the goal."""
    moves = sorted(position.legal_moves())
    dice.shuffle(moves)
    return next(m for m in moves if solver.shortest(position.play(m)).moves == hint["moves"] - 1)


def measure(hint_in, choose, deals):
    from django.core.cache import caches

    from games.analysis.advice import win_from

    hints = jumps = vague = 0
    times = []
    caches["hints"].clear()
    for number in deals:
        position, goal, dice = deal(number).autoplay()[0], None, random.Random(number)
        win_from(position)
        while not position.won:
            started = time.process_time()
            hint = hint_in(position, goal)
            times.append(1000 * (time.process_time() - started))
            named = Card.parse(hint["reason"]["goal"])
            is_open = goal is not None and position.foundations[goal.suit] <= goal // 4
            hints, jumps = hints + 1, jumps + (is_open and named != goal)
            vague += hint["reason"]["effect"] == "prepares"
            position, goal = position.play(choose(position, hint, dice)).autoplay()[0], named
    print(
        f"{choose.__name__}, {hint_in.__name__}: {jumps} jumps in {hints} hints "
        f"({jumps / hints:.1%}), {vague} that only “prepare”; "
        f"CPU median {statistics.median(times):.1f} ms, most {max(times):.0f} ms"
    )


def main():
    with population.temporary_site():
        from games.analysis.advice import hint_in

        solver.warm()
        for choose, deals in (as_told, DEALS), (any_as_good, DEALS[:30]):
            for hinter in in_the_solvers_order, hint_in:
                measure(hinter, choose, deals)


if __name__ == "__main__":
    main()
