"""Line and bar charts of (x, value) pairs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date

from games.core.charts.axes import (
    Scale,
    Tick,
    amount,
    anchor,
    long_label,
    percent,
    short_label,
    spaced_ticks,
)

Pairs = Iterable[tuple[object, float | None]]

MOST_DOTS = 32
BAR_SHARE = 0.76
WIDEST_BAR = 12


@dataclass(frozen=True)
class Mark:
    """A dot or a bar, and its row in the table."""

    label: str
    value: str
    x: str
    y: str
    width: str = ""
    height: str = ""
    marked: bool = False
    par: bool = False


@dataclass(frozen=True)
class Plot:
    marks: list[Mark] = field(default_factory=list)
    x_ticks: list[Tick] = field(default_factory=list)
    y_ticks: list[Tick] = field(default_factory=list)
    line: str = ""
    area: str = ""
    dotted: bool = False
    marked: Tick | None = None
    par: Tick | None = None


def line_plot(points: Pairs, unit: str, low: float | None, high: float | None) -> Plot:
    xs, values = _known(points)
    if not xs:
        return Plot()
    scale = Scale.covering([*values, low or 0, high or low or 0])
    places = _places_in_time(xs)
    depths = [scale.depth(value) for value in values]
    line = " ".join(f"{x:.2f},{y:.2f}" for x, y in zip(places, depths, strict=True))
    return Plot(
        marks=[
            Mark(long_label(x), amount(value, unit), percent(place), percent(depth))
            for x, value, place, depth in zip(xs, values, places, depths, strict=True)
        ],
        x_ticks=spaced_ticks(places, xs),
        y_ticks=scale.ticks(unit),
        line=line,
        area=f"{places[0]:.2f},100 {line} {places[-1]:.2f},100",
        dotted=len(xs) <= MOST_DOTS,
    )


def bar_plot(bars: Pairs, unit: str, marked: object, par: object) -> Plot:
    xs, values = _known(bars)
    if not xs:
        return Plot()
    scale = Scale.covering([0, *values])
    places = _even_places(len(xs))
    width = min(WIDEST_BAR, BAR_SHARE * 100 / len(xs))
    return Plot(
        marks=[
            Mark(
                long_label(x),
                amount(value, unit),
                x=percent(place - width / 2),
                y=percent(scale.depth(max(value, 0))),
                width=percent(width),
                height=percent(abs(scale.depth(value) - scale.depth(0))),
                marked=x == marked,
                par=x == par,
            )
            for x, value, place in zip(xs, values, places, strict=True)
        ],
        x_ticks=spaced_ticks(places, xs),
        y_ticks=scale.ticks(unit),
        marked=_flag(marked, xs, places),
        par=_flag(par, xs, places),
    )


def _known(pairs: Pairs) -> tuple[list[object], list[float]]:
    known = [(x, float(value)) for x, value in pairs if value is not None]
    return [x for x, _ in known], [value for _, value in known]


def _even_places(count: int) -> list[float]:
    return [100 * (index + 0.5) / count for index in range(count)]


def _places_in_time(xs: Sequence[object]) -> list[float]:
    """Dates lie in proportion, so that a month away shows as a month."""
    days = [x.toordinal() for x in xs if isinstance(x, date)]
    if len(days) < len(xs) or len(set(days)) < max(len(days), 2):
        return _even_places(len(xs))
    first, span = min(days), max(days) - min(days)
    return [3 + 94 * (day - first) / span for day in days]


def _flag(x: object, xs: Sequence[object], places: Sequence[float]) -> Tick | None:
    if x not in xs:
        return None
    place = places[xs.index(x)]
    return Tick(percent(place), short_label(x), anchor=anchor(place))
