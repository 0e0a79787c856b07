"""The shortest win from any position that someone asks about."""

from collections.abc import Hashable
from dataclasses import asdict

from django.core.cache import caches

from games import solver
from games.core import queues
from games.engine import Move, Position, pack
from games.play.state import Json

BUDGET = solver.Budget(seconds=10)
PATIENCE_SECONDS = 15


def solution_of(position: Position, asker: Hashable) -> Json | None:
    """As `eightoff solve --shortest --json` gives it, or None while the search waits or runs."""
    found = _search(position, asker)
    return found and found | asdict(position.rules)


def remembered(position: Position) -> solver.Solution | None:
    """What a recent search of this position found."""
    found = caches["hints"].get(_key(position))
    if found is None:
        return None
    line = tuple(map(Move.parse, found["solution"]))
    return solver.Solution(
        solver.Verdict(found["verdict"]), line, found["moves"], found["shortest"]
    )


def _key(position: Position) -> str:
    return f"solution:{position.any_card}:{pack(position)}"


def _search(position: Position, asker: Hashable) -> Json | None:
    key = _key(position)
    known: Json | None = caches["hints"].get(key)
    if known:
        return known
    queued = queues.PATIENT.submit(key, asker, lambda: _solve(position, key))
    return queued.result() if queues.finishes(queued, PATIENCE_SECONDS) else None


def _solve(position: Position, key: str) -> Json:
    answer = solver.shortest(position, BUDGET).as_json()
    caches["hints"].set(key, answer)
    return answer
