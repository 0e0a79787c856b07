"""Solving each deal once, and storing what was found."""

import contextlib
import math

from games import solver
from games.core import queues
from games.core.refusal import Refusal
from games.engine import format_line
from games.models import Deal

BUDGET = solver.Budget(seconds=10)


def record(deal: Deal, assessment: solver.Assessment) -> None:
    solution = assessment.solution
    deal.solved = True
    if solution.verdict != solver.Verdict.UNKNOWN:
        deal.winnable = solution.verdict == solver.Verdict.WINNABLE
    deal.par, deal.par_proved = solution.moves, solution.shortest
    deal.solution = format_line(solution.line)
    deal.difficulty = deal.difficulty or assessment.difficulty or ""
    deal.save(update_fields=["solved", "winnable", "par", "par_proved", "solution", "difficulty"])


def solve_now(deal: Deal) -> None:
    """Solve the deal on this thread, which should be a lane's, unless that has been done."""
    deal.refresh_from_db()
    if _needs_a_search(deal):
        found = solver.assess(deal.start, BUDGET)
        if not deal.solved or (found.solution.shortest and found.solution.moves == deal.par):
            record(deal, found)


def solve_soon(deal: Deal, owner: object, *, patience: float = 0.1) -> None:
    """Queue the deal, and wait a moment in case it is quick. Housekeeping catches any missed."""
    if not _needs_a_search(deal):
        return
    waits = patience and queues.is_warm()
    with contextlib.suppress(Refusal):
        key = deal.pk
        future = queues.BACKGROUND.submit(key, owner, lambda: solve_now(Deal(pk=key)))
        if waits and queues.finishes(future, patience, keep=math.inf):
            deal.refresh_from_db()


def _needs_a_search(deal: Deal) -> bool:
    """A deal that was graded ahead of time comes with its par, but not the line that makes it."""
    return not deal.solved or bool(deal.par_proved and deal.par and not deal.solution)
