"""A player's statistics: in all, split by rules and difficulty, and across time."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from games.models import Deal
from games.stats.results import Result
from games.stats.tally import Tally
from games.stats.variants import VARIANTS, rules_name

Key = TypeVar("Key")
Period = Literal["day", "week", "month"]

UNGRADED = "ungraded"
_DAYS_UP_TO, _WEEKS_UP_TO = timedelta(days=42), timedelta(weeks=52)


class Split(NamedTuple):
    """One set of games, with its unassisted ones apart."""

    key: str
    name: str
    all: Tally
    unassisted: Tally

    @classmethod
    def of(cls, results: Sequence[Result], key: str = "", name: str = "") -> Split:
        unassisted = [result for result in results if not result.assisted]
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
    def of(cls, results: Sequence[Result]) -> Report:
        days = dict(sorted(Counter(result.day for result in results).items()))
        period = _period_for(max(days) - min(days)) if days else "day"
        starts = {day: _start_of(period, day) for day in days}
        periods = _grouped(results, lambda result: starts[result.day])
        return cls(
            total=Split.of(results),
            by_rules=_by_rules(results),
            by_difficulty=_by_difficulty(results),
            days=days,
            period=period,
            trend={start: Tally.of(periods[start]) for start in sorted(periods)},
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


def _by_rules(results: Sequence[Result]) -> list[Split]:
    groups = _grouped(results, attrgetter("cells", "any_card"))
    return [
        Split.of(some, key, rules_name(rules))
        for key, rules in VARIANTS.items()
        if (some := groups.get((rules.cells, rules.any_card)))
    ]


def _by_difficulty(results: Sequence[Result]) -> list[Split]:
    groups = _grouped(results, attrgetter("difficulty"))
    return [
        Split.of(groups[key], key or UNGRADED, str(name))
        for key, name in [*Deal.Difficulty.choices, ("", _("Ungraded"))]
        if key in groups
    ]


def _grouped(results: Sequence[Result], key: Callable[[Result], Key]) -> dict[Key, list[Result]]:
    groups: dict[Key, list[Result]] = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return groups


def _period_for(span: timedelta) -> Period:
    return "day" if span <= _DAYS_UP_TO else "week" if span <= _WEEKS_UP_TO else "month"


def _start_of(period: Period, day: date) -> date:
    if period == "month":
        return day.replace(day=1)
    return day - timedelta(days=day.weekday()) if period == "week" else day
