"""The weeks and months over which dailies add up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, Self

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.daily import dates


@dataclass(frozen=True)
class Period:
    first: date

    best_days: ClassVar[int]

    @classmethod
    def of(cls, day: date) -> Self:
        raise NotImplementedError

    @property
    def following(self) -> Self:
        raise NotImplementedError

    @property
    def key(self) -> str:
        """Its name in ISO 8601, which addresses and stored totals use."""
        raise NotImplementedError

    @property
    def previous(self) -> Self:
        return self.of(self.first - dates.DAY)

    @property
    def last(self) -> date:
        return self.following.first - dates.DAY

    @property
    def url(self) -> str:
        return f"/daily/standings/{self.key}"

    @property
    def has_dailies(self) -> bool:
        return dates.has_opened(self.first) and self.last >= dates.FIRST_DAY

    @property
    def is_over(self) -> bool:
        return self.last < dates.open_days()[0]

    def counted(self, scores: Iterable[int]) -> list[int]:
        return sorted(scores, reverse=True)[: self.best_days]


class Week(Period):
    """Monday to Sunday, as the dailies grow harder."""

    best_days = 5

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day - day.weekday() * dates.DAY)

    @property
    def following(self) -> Self:
        return self.of(self.first + 7 * dates.DAY)

    @property
    def key(self) -> str:
        return f"{self.first:%G-W%V}"

    def __str__(self) -> str:
        return _("Week of %(date)s") % {"date": date_format(self.first, _("j F Y"))}


class Month(Period):
    best_days = 20

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.replace(day=1))

    @property
    def following(self) -> Self:
        return self.of(self.first + 31 * dates.DAY)

    @property
    def key(self) -> str:
        return f"{self.first:%Y-%m}"

    def __str__(self) -> str:
        return date_format(self.first, "YEAR_MONTH_FORMAT")


def holding(day: date) -> tuple[Week, Month]:
    return Week.of(day), Month.of(day)


def named(key: str) -> Period | None:
    """The period with this key, if any of its dates can be played."""
    try:
        is_week = "W" in key
        first = date.fromisoformat(f"{key}-1" if is_week else f"{key}-01")
    except ValueError:
        return None
    period = Week(first) if is_week else Month(first)
    return period if period.key == key and period.has_dailies else None
