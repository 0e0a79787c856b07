"""What each legal move in a position costs, in moves added to the shortest win."""

import time
from dataclasses import replace

from games import solver
from games.engine import CELLS, COLUMNS, Move, Position
from games.play.state import Json
from games.solver import Budget, Solution, Verdict

SECONDS = 2
# Most searches need far less than an even share of the time, so each may take several.
_SHARES = 3


def costs_in(position: Position, known: Solution) -> tuple[Solution, list[Json]]:
    """The best win that is now known, and each move with its cost, the cheapest first."""
    after = _search_each(position, known)
    best = _best_of(known, after)
    costs = [_describe(move, found, best) for move, found in after.items()]
    return best, sorted(costs, key=_cheapness)


def _distinct_moves(position: Position, first: tuple[Move, ...]) -> list[Move]:
    """One free cell is as good as another, and so is one empty column."""
    legal = position.legal_moves()
    empty = [name for name, column in zip(COLUMNS, position.columns, strict=True) if not column]
    distinct: dict[object, Move] = {}
    for move in (*first, *legal):
        place = "cell" if move.target in CELLS else "empty" if move.target in empty else move.target
        distinct.setdefault((legal[move], place), move)
    return list(distinct.values())


def _search_each(position: Position, known: Solution) -> dict[Move, Solution]:
    moves, deadline = _distinct_moves(position, known.line[:1]), time.monotonic() + SECONDS
    if known.verdict is Verdict.UNWINNABLE:
        return dict.fromkeys(moves, known)
    after = {}
    for done, move in enumerate(moves):
        if known.moves is not None and not done:
            after[move] = replace(known, line=known.line[1:], moves=known.moves - _counts(move))
            continue
        share = min(1, _SHARES / (len(moves) - done + _SHARES - 1))
        seconds = max(0, deadline - time.monotonic()) * share
        after[move] = solver.shortest(position.play(move), Budget(seconds))
    return after


def _best_of(known: Solution, after: dict[Move, Solution]) -> Solution:
    """Searching every move may find or prove what the search of the position did not."""
    if is_settled(known):
        return known
    settled = all(map(is_settled, after.values()))
    wins = [
        Solution(Verdict.WINNABLE, (move, *found.line), found.moves + _counts(move), settled)
        for move, found in after.items()
        if found.moves is not None
    ]
    none = Solution(Verdict.UNWINNABLE) if settled else known
    return min(wins, key=lambda win: win.moves or 0, default=none)


def _describe(move: Move, found: Solution, best: Solution) -> Json:
    if found.moves is None or best.moves is None:
        return {"move": str(move), "cost": None, "proved": is_settled(found), **found.as_json()}
    cost = found.moves + _counts(move) - best.moves
    if best.shortest and not cost:
        found = replace(found, shortest=True)
    proved = best.shortest and found.shortest
    return {"move": str(move), "cost": cost, "proved": proved, **found.as_json()}


def _cheapness(option: Json) -> tuple[bool, bool, int]:
    return option["verdict"] == Verdict.UNWINNABLE, option["cost"] is None, option["cost"] or 0


def is_settled(found: Solution) -> bool:
    return found.shortest or found.verdict is Verdict.UNWINNABLE


def _counts(move: Move) -> int:
    return int(not move.goes_home)
