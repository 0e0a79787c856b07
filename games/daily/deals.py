"""Making each date's deal, once, when it is first asked for."""

import contextlib
import math
import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from datetime import date
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games import solver
from games.core import queues
from games.core.refusal import Refusal
from games.daily import dates, leaderboard, patterns
from games.engine import DECK, MIN_CELLS, STANDARD, Position, lay_out
from games.models import DailyDeal, Deal
from games.play import par
from games.solver import Difficulty


class Band(NamedTuple):
    difficulty: Difficulty
    scores: range


# Monday to Sunday. The bands do not overlap, so each day is harder than the one before.
WEEK = (
    Band(Difficulty.EASY, range(15, 19)),
    Band(Difficulty.EASY, range(19, 21)),
    Band(Difficulty.MEDIUM, range(21, 23)),
    Band(Difficulty.MEDIUM, range(23, 25)),
    Band(Difficulty.HARD, range(25, 27)),
    Band(Difficulty.HARD, range(27, 29)),
    Band(Difficulty.EXPERT, range(29, 37)),
)
_BUDGET = solver.Budget(seconds=5)
_MOST_SHUFFLES = 400  # about one in ten fits a band
_PAGE_PATIENCE_SECONDS = 3


def daily_deal(day: date) -> DailyDeal:
    """The date's deal, made now if need be. Whether the caller may see it is not checked here."""
    if found := stored(day):
        return found
    if queues.is_compiling():
        daily = _publish(day, lambda: patterns.store_one(WEEK[day.weekday()].scores))
        par.solve_soon(daily.deal, day, patience=0)
        return daily
    return queues.wait_for(_order(day))


def daily_deal_if_quick(day: date) -> DailyDeal | None:
    """For a page, which should not wait for a solver that is busy or still compiling."""
    if found := stored(day):
        return found
    with contextlib.suppress(Refusal):
        patience = _PAGE_PATIENCE_SECONDS if queues.is_warm() else 0
        queues.finishes(_order(day), patience, keep=math.inf)  # Start may be about to be pressed
    return stored(day)


def stored(day: date) -> DailyDeal | None:
    return DailyDeal.objects.select_related("deal").filter(date=day).first()


def replace(day: date, alongside: Callable[[], object] = lambda: None) -> DailyDeal:
    """Shuffle again for a date that has not opened. `alongside` runs in the same transaction."""
    _check_unopened(day)
    search = queues.PATIENT.submit(("replace", day), "other dates", lambda: _search(day))
    found = queues.wait_for(search)
    with transaction.atomic():
        _check_unopened(day)  # it may have opened during the search
        alongside()
        return DailyDeal.objects.update_or_create(date=day, defaults={"deal": _store(*found)})[0]


def _check_unopened(day: date) -> None:
    if dates.has_opened(day):
        raise Refusal("declined", _("That date has opened, so its deal can no longer change."))


def _order(day: date) -> Future[DailyDeal]:
    # All other dates share one owner's places in the slow lane, however many players ask.
    lane, owner = (queues.PROMPT, day) if dates.is_open(day) else (queues.PATIENT, "other dates")
    return lane.submit(("daily", day), owner, lambda: stored(day) or _make(day))


def _make(day: date) -> DailyDeal:
    found = _search(day)
    return _publish(day, lambda: _store(*found))


def _publish(day: date, store: Callable[[], Deal]) -> DailyDeal:
    # If another process got there first, its deal stands and this one is rolled back.
    with contextlib.suppress(IntegrityError), transaction.atomic():
        DailyDeal.objects.create(date=day, deal=store())
    leaderboard.changed(day)
    return DailyDeal.objects.select_related("deal").get(date=day)


def _search(day: date) -> tuple[Position, solver.Assessment]:
    band = WEEK[day.weekday()]
    for start in _shuffles():
        if found := solver.find_deal(STANDARD, band.difficulty, [start], _BUDGET):
            assessment = found[1]
            moves, cells = assessment.solution.moves, assessment.fewest_cells
            if moves and cells and moves + cells - MIN_CELLS in band.scores:
                return start, assessment
    raise queues.busy()


def _shuffles() -> Iterator[Position]:
    for _attempt in range(_MOST_SHUFFLES):
        yield lay_out(secrets.SystemRandom().sample(DECK, len(DECK)))


def _store(start: Position, assessment: solver.Assessment) -> Deal:
    deal = Deal.objects.holding(start)
    par.record(deal, assessment)
    return deal
