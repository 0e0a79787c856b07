"""The solver's view of a game, by the moves that a player counts: foundation moves are free."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from games import solver
from games.analysis.review_reasons import with_reasons
from games.engine import Move, Position
from games.play.state import Json
from games.solver import Budget, Outlook, Solution

BUDGET = Budget(seconds=15)
SECONDS_FOR_BETTER_MOVES = 5


def findings(
    start: Position, line: Sequence[Move], known: Solution | None = None, *, effort: int = 1
) -> Json:
    """`known` is a win from the start that an earlier search found. `effort` multiplies the time.

    `schema.Review` has the keys.
    """
    review = solver.review(start, line, replace(BUDGET, seconds=BUDGET.seconds * effort))
    solution, outlooks = review.solution, list(review.positions)
    if known and _improves_on(known, solution):
        solution = known
        outlooks[0] = Outlook(known.verdict, known.moves, known.shortest, known.line[0])
    places = [place for place, move in enumerate(line, 1) if not move.goes_home]
    counted = [outlooks[place] for place in (0, *places)]
    coach = _Coach(start, line, outlooks, SECONDS_FOR_BETTER_MOVES * effort)
    mistakes = []
    for number, place in enumerate(places, 1):
        if fault := _fault(counted[number - 1], counted[number], lost=place == review.losing_move):
            mistakes.append({"number": number, "place": place, **fault})
    # The losing move is the last mistake, and must not be the one that time runs out on.
    for mistake in reversed(mistakes):
        mistake["better"] = coach.advise(mistake["place"] - 1, counted[mistake["number"] - 1])
    found = {
        "verdict": solution.verdict.value,
        "par": solution.moves,
        "par_proved": solution.shortest,
        "solution": [str(move) for move in solution.line],
        "losing_move": review.losing_move,
        "outlooks": [_describe(outlook) for outlook in counted],
        "mistakes": mistakes,
        "continuation": coach.advise(len(line), counted[-1]),
    }
    return with_reasons(start, line, found)


def gaps_in(found: Json) -> int:
    """How many things a search that ran out of time left unproved or unsaid."""
    unproved = sum(not outlook["proved"] for outlook in found["outlooks"])
    return unproved + sum(not mistake["better"] for mistake in found["mistakes"])


def _improves_on(known: Solution, found: Solution) -> bool:
    if known.moves is None or found.shortest:
        return False
    return known.shortest or found.moves is None or known.moves < found.moves


def _fault(before: Outlook, after: Outlook, *, lost: bool) -> Json | None:
    if lost:
        return {"kind": "losing", "cost": None, "proved": True}
    if before.moves is None or after.moves is None or after.moves < before.moves:
        return None
    cost = after.moves + 1 - before.moves
    return {"kind": "wasted", "cost": cost, "proved": before.proved and after.proved}


def _describe(outlook: Outlook) -> Json:
    return {"verdict": outlook.verdict.value, "moves": outlook.moves, "proved": outlook.proved}


class _Coach:
    def __init__(
        self, start: Position, line: Sequence[Move], outlooks: list[Outlook], seconds: float
    ) -> None:
        self._positions = list(accumulate(line, Position.play, initial=start))
        self._outlooks = outlooks
        self._deadline = time.monotonic() + seconds

    def advise(self, place: int, goal: Outlook) -> list[str]:
        """How a win as short as the goal begins: any cards to send home, then one counted move."""
        if goal.moves is None:
            return []
        here = self._outlooks[place]
        best = [here.best] if here.best and here.moves == goal.moves else []
        if not best or best[0].goes_home:
            # "Send the ace home" is true, but hides the choice that mattered.
            best = self._opening(self._positions[place], goal.moves) or best
        return [str(move) for move in best]

    def _opening(self, position: Position, moves: int) -> list[Move]:
        seconds = self._deadline - time.monotonic()
        if seconds <= 0 or position.won:
            return []
        win = solver.shortest(position, Budget(seconds / 2))
        if win.moves is None or win.moves > moves:
            return []
        homes = next((i for i, move in enumerate(win.line) if not move.goes_home), 0)
        return list(win.line[: homes + 1])
