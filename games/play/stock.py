"""The stock of solved deals: found at idle, kept in the database, and each handed out once."""

import secrets
import time
from collections import Counter
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count

from games import solver
from games.core import idle
from games.engine import (
    DECK,
    MAX_CELLS,
    MAX_DEAL,
    MIN_CELLS,
    STANDARD,
    Position,
    Rules,
    deal,
    lay_out,
)
from games.models import Deal, StockedDeal
from games.play import par

BUDGET = solver.Budget(seconds=5)
LEAST_STANDARD, LEAST_OTHER, MOST = 25, 5, 500
# Until a process is this old it only replaces what is asked for, so a short run searches little.
SETTLING_SECONDS = 300
_CANDIDATES = 500
_CHOICES = 100  # so that a crowd seldom reaches for the same deal

_started = time.monotonic()


class Shelf(NamedTuple):
    """With no difficulty, it holds every grade in the proportions that shuffling gives."""

    rules: Rules
    difficulty: solver.Difficulty | None
    secret: bool = False  # its deals are shuffled from a secure source, and have no number

    def __str__(self) -> str:
        name = f"{self.rules.cells} {self.rules.any_card:d} {self.difficulty or 'any'}"
        return f"{name} secret" if self.secret else name


SHELVES = [
    Shelf(Rules(cells, any_card), difficulty, secret)
    for secret in (False, True)
    for any_card in (False, True)
    for cells in range(MAX_CELLS, MIN_CELLS - 1, -1)
    for difficulty in (None, *solver.Difficulty)
]

# How often this process found each shelf empty. The next such crowd will find enough.
_misses: Counter[Shelf] = Counter()


def take(shelf: Shelf) -> Deal | None:
    """Whoever deletes a deal's row has it, so no lock is held while choosing."""
    on_shelf = StockedDeal.objects.filter(shelf=str(shelf)).values_list("pk", flat=True)
    while some := list(on_shelf.all()[:_CHOICES]):
        chosen = secrets.choice(some)
        if StockedDeal.objects.filter(pk=chosen).delete()[0]:
            idle.wake(refill_one)
            return Deal.objects.get(pk=chosen)
    _misses[shelf] += 1
    idle.wake(refill_one)
    return None


def refill_one() -> bool:
    """Search for a deal for the emptiest shelf. False if all are full."""
    held = dict(StockedDeal.objects.values_list("shelf").annotate(Count("pk")))
    short = [shelf for shelf in SHELVES if held.get(str(shelf), 0) < _level(shelf)]
    if short:
        _restock(min(short, key=lambda shelf: (not _misses[shelf], held.get(str(shelf), 0))))
    return bool(short)


def _level(shelf: Shelf) -> int:
    least = LEAST_STANDARD if shelf.rules == STANDARD else LEAST_OTHER
    is_settled = time.monotonic() - _started >= SETTLING_SECONDS
    return min(_misses[shelf] + least * is_settled, MOST)


def _restock(shelf: Shelf) -> None:
    drawn: list[tuple[Position, int | None]] = []

    def draw() -> Position:
        drawn.append(_shuffle(shelf))
        return drawn[-1][0]

    candidates = (draw() for _ in range(_CANDIDATES))
    found = solver.find_deal(shelf.rules, shelf.difficulty, candidates, BUDGET)
    # A par is stored for good, so it must not be one that a hurried search left unproved.
    if found and found[1].solution.shortest:
        _shelve(shelf, *drawn[found[0]], found[1])


def _shuffle(shelf: Shelf) -> tuple[Position, int | None]:
    if shelf.secret:
        return lay_out(secrets.SystemRandom().sample(DECK, len(DECK)), shelf.rules), None
    number = secrets.randbelow(MAX_DEAL) + 1
    return deal(number, shelf.rules), number


@transaction.atomic
def _shelve(
    shelf: Shelf, start: Position, number: int | None, assessment: solver.Assessment
) -> None:
    stored = Deal.objects.holding(start, number)
    if not stored.solved:  # else someone has had it
        par.record(stored, assessment)
        StockedDeal.objects.create(deal=stored, shelf=str(shelf))
