"""A player's results by date, and their streak."""

from datetime import date
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.daily import dates
from games.models import Player, Status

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


def streak_of(player: Player | None, today: date | None = None) -> Streak:
    """Consecutive dates won at the ranked attempt, with or without hints. A void is no win.

    On a page that others may be asking for, pass `today_of(player)`.
    """
    if player is None:
        return Streak(0, 0)
    outcomes = _outcomes(player)
    current = _current_run(outcomes, today or timezone.localdate())
    wins = sorted(day for day, outcome in outcomes.items() if outcome == "won")
    return Streak(current, max(current, _longest_run(wins)))


def today_of(player: Player) -> date:
    """The date where the player last started a daily. If that is unknown, the earliest possible."""
    latest = player.games.filter(ranked=True).order_by("-created_at")
    zone = latest.values_list("terms", flat=True).first()
    return timezone.localdate(timezone=ZoneInfo(zone)) if zone else dates.open_days()[0]


def _outcomes(player: Player) -> dict[date, Outcome]:
    found = player.games.filter(ranked=True).values_list("daily", "status", "final", "void")
    return {
        day: "lost" if void else outcome_of(status, final) for day, status, final, void in found
    }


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
