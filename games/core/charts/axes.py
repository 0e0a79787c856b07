"""Round scales, and labels that do not collide."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from django.utils.dateformat import format as format_date
from django.utils.formats import number_format
from django.utils.translation import get_language, pgettext

MOST_STEPS = 4
LETTER_PX = 7
GAP_PX = 12
# The least width of a plot on each side of the breakpoint in charts.css.
PLOT_PX = {"narrow": 250, "wide": 500}


@dataclass(frozen=True)
class Tick:
    at: str
    text: str
    shown: str = ""
    anchor: str = "middle"


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float

    @classmethod
    def covering(cls, values: Sequence[float]) -> "Scale":
        """The tightest round scale for the values. Whole numbers get whole steps."""
        low, high = min(values), max(values)
        if low == high:
            high = low + 1
        rough = (high - low) / MOST_STEPS
        if all(value == int(value) for value in values):
            rough = max(rough, 1)
        power = 10.0 ** math.floor(math.log10(rough))
        factors = (1, 2, 2.5, 5, 10) if power >= 10 else (1, 2, 5, 10)
        step = next(factor * power for factor in factors if factor * power >= rough)
        return cls(math.floor(low / step) * step, math.ceil(high / step) * step, step)

    def depth(self, value: float) -> float:
        """How far below the top of the plot a value lies."""
        return 100 * (self.high - value) / (self.high - self.low)

    def ticks(self, unit: str) -> list[Tick]:
        count = round((self.high - self.low) / self.step)
        values = (self.low + index * self.step for index in range(count + 1))
        return [Tick(percent(self.depth(value)), amount(value, unit)) for value in values]


def percent(share: float) -> str:
    """As text, because a template would give a float the language's decimal comma."""
    return f"{round(share, 2):g}%"


def amount(value: float, unit: str = "") -> str:
    return _number(value, get_language()) + unit


def short_label(x: object) -> str:
    if isinstance(x, date):
        return format_date(x, pgettext("date format on a chart's axis", "j M"))
    return str(x)


def long_label(x: object) -> str:
    if isinstance(x, date):
        return _long_date(x, get_language())
    return str(x)


# A calendar has hundreds of these labels, and Django is slow to localise each.
@lru_cache(maxsize=2048)
def _number(value: float, _language: str | None) -> str:
    return number_format(f"{value:.2f}".rstrip("0").rstrip("."), force_grouping=True)


@lru_cache(maxsize=2048)
def _long_date(day: date, _language: str | None) -> str:
    return format_date(day, pgettext("date format in a chart's table", "j M Y"))


def anchor(place: float) -> str:
    """Text near an edge of the plot runs inwards."""
    return "start" if place < 4 else "end" if place > 96 else "middle"


def spaced_ticks(places: Sequence[float], xs: Sequence[object]) -> list[Tick]:
    """As many labels as fit: one set for a narrow chart and one for a wide."""
    texts = [short_label(x) for x in xs]
    room_px = max(map(len, texts), default=0) * LETTER_PX + GAP_PX
    ticks = []
    for shown, plot_px in PLOT_PX.items():
        free_from = -math.inf
        for place, text in zip(places, texts, strict=True):
            if place >= free_from:
                ticks.append(Tick(percent(place), text, shown))
                free_from = place + 100 * room_px / plot_px
    return ticks
