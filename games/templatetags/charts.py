"""The chart tags. Each draws a figure whose data is also a table, under "Show the numbers".

`title` names the figure for screen readers only, so put a heading above it.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django import template
from django.utils.translation import gettext

from games.core.charts.heatmap import LEVELS, calendar_blocks
from games.core.charts.markup import squares, table_rows, tooltip
from games.core.charts.series import Pairs, bar_plot, line_plot

register = template.Library()
register.filter(squares)
register.filter(tooltip)
register.simple_tag(table_rows)


@register.inclusion_tag("partials/charts/line.html")
def line_chart(
    points: Pairs,
    *,
    title: str,
    x_label: str = "",
    y_label: str = "",
    unit: str = "",
    low: float | None = None,
    high: float | None = None,
) -> dict[str, Any]:
    """Takes (x, value) pairs in order. An x is a date or any label, and None is skipped."""
    plot = line_plot(points, unit, low, high)
    return {"plot": plot, "rows": plot.marks, **_names(title, x_label, y_label)}


@register.inclusion_tag("partials/charts/bars.html")
def bar_chart(
    bars: Pairs,
    *,
    title: str,
    x_label: str = "",
    y_label: str = "",
    unit: str = "",
    marked: object = None,
    marked_label: str = "",
    par: object = None,
) -> dict[str, Any]:
    """Takes one (x, value) pair for each bar. `marked` and `par` are each the x of a bar."""
    plot = bar_plot(bars, unit, marked, par)
    names = _names(title, x_label, y_label)
    return {"plot": plot, "rows": plot.marks, "marked_label": marked_label, **names}


@register.inclusion_tag("partials/charts/calendar.html")
def calendar_chart(
    days: Mapping[date, int], *, end: date, title: str, y_label: str = "", weeks: int = 52
) -> dict[str, Any]:
    """Takes a count for each date, and shows so many weeks up to `end`."""
    blocks = calendar_blocks(days, end, weeks)
    rows = [day for block in blocks for day in block.days if day.level]
    names = _names(title, "", y_label)
    return {"blocks": blocks, "rows": rows, "levels": range(LEVELS + 1), **names}


def _names(title: str, x_label: str, y_label: str) -> dict[str, str]:
    return {"title": title, "x_label": x_label or gettext("Date"), "y_label": y_label or title}
