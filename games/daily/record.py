"""A player's results by date, and their streak."""

from datetime import date
from typing import Literal, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.daily import dates
from games.models import Game, Player, Status

Outcome = Literal["new", "playing", "won", "lost"]


class Streak(NamedTuple):
    current: int
    best: int


def outcome_of(status: str, final: bool) -> Outcome:
    """A loss that can still be undone is a game in play."""
    if not final:
        return "playing"
    return "won" if status == Status.WON else "lost"


def status_today(player: Player | None) -> Outcome:
    if player is None:
        return "new"
    attempt = player.games.filter(ranked=True, daily=timezone.localdate())
    return next((outcome_of(*row) for row in attempt.values_list("status", "final")), "new")


def streak_of(player: Player | None) -> Streak:
    """Consecutive dates won at the ranked attempt, with or without hints. A void is no win."""
    if player is None:
        return Streak(0, 0)
    return _streak(_outcomes(player.games.filter(ranked=True)), timezone.localdate())


def shown_streak(attempts: QuerySet[Game]) -> Streak:
    """A streak as others see it. Its player's today is unknown, so it is the earliest possible."""
    outcomes, days = _outcomes(attempts), dates.open_days()
    return _streak(outcomes, max((day for day in days if day in outcomes), default=days[0]))


def _outcomes(attempts: QuerySet[Game]) -> dict[date, Outcome]:
    found = attempts.values_list("daily", "status", "final", "void")
    return {
        day: "lost" if void else outcome_of(status, final) for day, status, final, void in found
    }


def _streak(outcomes: dict[date, Outcome], today: date) -> Streak:
    current = _current_run(outcomes, today)
    wins = sorted(day for day, outcome in outcomes.items() if outcome == "won")
    return Streak(current, max(current, _longest_run(wins)))


def _current_run(outcomes: dict[date, Outcome], today: date) -> int:
    day, run = dates.open_days()[-1], 0
    while True:
        outcome = outcomes.get(day, "new")
        undecided = day >= today if outcome == "new" else outcome == "playing"
        if outcome != "won" and not (undecided and dates.is_open(day)):
            return run
        run += outcome == "won"
        day -= dates.DAY


def _longest_run(days: list[date]) -> int:
    runs: dict[date, int] = {}
    for day in days:
        runs[day] = runs.get(day - dates.DAY, 0) + 1
    return max(runs.values(), default=0)
