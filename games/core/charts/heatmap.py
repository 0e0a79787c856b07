"""A calendar of counts: a column for each week, in blocks that wrap on a narrow screen."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.dates import MONTHS_3

from games.core.charts.axes import Tick, amount, long_label, percent

BLOCK_WEEKS = 13
LEVELS = 4


@dataclass(frozen=True)
class Day:
    label: str
    value: str
    level: int
    x: str
    y: str


@dataclass(frozen=True)
class Block:
    days: list[Day]
    months: list[Tick]


def calendar_blocks(counts: Mapping[date, int], end: date, weeks: int) -> list[Block]:
    first = end - timedelta(days=end.weekday(), weeks=weeks - 1)
    dates = [first + timedelta(days=offset) for offset in range((end - first).days + 1)]
    most = max((counts.get(day, 0) for day in dates), default=0)
    size = 7 * BLOCK_WEEKS
    return [_block(dates[at : at + size], counts, most) for at in range(0, len(dates), size)]


def _block(dates: list[date], counts: Mapping[date, int], most: int) -> Block:
    days, months = [], []
    for index, day in enumerate(dates):
        week, weekday = divmod(index, 7)
        x = percent(100 * week / BLOCK_WEEKS)
        count = counts.get(day, 0)
        level = math.ceil(LEVELS * count / most) if count else 0
        days.append(Day(long_label(day), amount(count), level, x, percent(100 * weekday / 7)))
        if day.day == 1:
            months.append(Tick(x, str(MONTHS_3[day.month]).title()))
    return Block(days, months)
