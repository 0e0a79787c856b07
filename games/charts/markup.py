"""The parts of a chart that repeat hundreds of times, which a template renders too slowly."""

from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.charts.heatmap import Day
from games.charts.series import Mark


def squares(days: Iterable[Day]) -> SafeString:
    return SafeString("".join(map(_square, days)))


def table_rows(rows: Iterable[Day | Mark], marked_label: str = "") -> SafeString:
    return SafeString(
        "".join(
            f'<tr><th scope="row">{escape(_heading(row, marked_label))}</th>'
            f"<td>{escape(row.value)}</td></tr>"
            for row in rows
        )
    )


def _square(day: Day) -> str:
    title = f"<title>{escape(day.label)}: {escape(day.value)}</title>" if day.level else ""
    return (
        f'<rect class="level-{day.level}" x="{day.x}" y="{day.y}" '
        f'width="6.5%" height="12%" rx="2.5">{title}</rect>'
    )


def _heading(row: Day | Mark, marked_label: str) -> str:
    if isinstance(row, Day):
        return row.label
    notes = (row.par and _("Par"), row.marked and marked_label)
    return " ".join([row.label, *(f"({note})" for note in notes if note)])
