"""A player's statistics: in all, split by rules and difficulty, and across time."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import numpy as np
from django.utils.translation import gettext as _

from games.history.results import GRADES, Results
from games.history.tally import Tally
from games.models import Deal
from games.play.variants import VARIANTS, rules_name

Period = Literal["day", "week", "month"]

_DAYS_UP_TO, _WEEKS_UP_TO = timedelta(days=42), timedelta(weeks=52)


class Split(NamedTuple):
    """One set of games, with its unassisted ones apart."""

    key: str
    name: str
    all: Tally
    unassisted: Tally

    @classmethod
    def of(cls, results: Results, key: str = "", name: str = "") -> Split:
        unassisted = results.where(results.assisted == 0)
        return cls(key, name, Tally.of(results), Tally.of(unassisted))

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self.all), "unassisted": asdict(self.unassisted)}


@dataclass(frozen=True)
class Report:
    total: Split
    by_rules: list[Split]
    by_difficulty: list[Split]
    days: dict[date, int]
    period: Period
    trend: dict[date, Tally]  # by the first day of each period with a game in it

    @classmethod
    def of(cls, results: Results) -> Report:
        ordinals, counts = np.unique(results.day, return_counts=True)
        days = dict(zip(map(date.fromordinal, ordinals.tolist()), counts.tolist(), strict=True))
        period = _period_for(max(days) - min(days)) if days else "day"
        return cls(
            total=Split.of(results),
            by_rules=_by_rules(results),
            by_difficulty=_by_difficulty(results),
            days=days,
            period=period,
            trend=_trend(results, {_start_of(period, day) for day in days}),
        )

    def as_json(self) -> dict[str, Any]:
        return {
            **self.total.as_json(),
            "by_rules": {split.key: split.as_json() for split in self.by_rules},
            "by_difficulty": {split.key: split.as_json() for split in self.by_difficulty},
            "days": {day.isoformat(): count for day, count in self.days.items()},
            "period": self.period,
            "trend": {day.isoformat(): asdict(tally) for day, tally in self.trend.items()},
        }


def _by_rules(results: Results) -> list[Split]:
    return [
        Split.of(results.where(chosen), key, rules_name(rules))
        for key, rules in VARIANTS.items()
        if (chosen := (results.cells == rules.cells) & (results.any_card == rules.any_card)).any()
    ]


def _by_difficulty(results: Results) -> list[Split]:
    names = dict(Deal.Difficulty.choices)
    return [
        Split.of(results.where(chosen), key or "ungraded", str(names.get(key, _("Ungraded"))))
        for place, key in enumerate(GRADES)
        if (chosen := results.grade == place).any()
    ]


def _trend(results: Results, starts: set[date]) -> dict[date, Tally]:
    return {
        start: Tally.of(
            results.where((start.toordinal() <= results.day) & (results.day < end.toordinal()))
        )
        for start, end in pairwise([*sorted(starts), date.max])
    }


def _period_for(span: timedelta) -> Period:
    return "day" if span <= _DAYS_UP_TO else "week" if span <= _WEEKS_UP_TO else "month"


def _start_of(period: Period, day: date) -> date:
    if period == "month":
        return day.replace(day=1)
    return day - timedelta(days=day.weekday()) if period == "week" else day
