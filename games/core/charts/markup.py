"""The parts of a chart that repeat hundreds of times, which a template renders too slowly."""

from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.core.charts.heatmap import Day
from games.core.charts.series import Mark
from games.core.wording import labelled

_SQUARE = '<rect class="level-{}" x="{}" y="{}" width="6.5%" height="12%" rx="2.5">{}</rect>'
_ROW = '<tr><th scope="row">{}</th><td>{}</td></tr>'


def squares(days: Iterable[Day]) -> SafeString:
    return format_html_join("", _SQUARE, ((day.level, day.x, day.y, _title(day)) for day in days))


def table_rows(rows: Iterable[Day | Mark], marked_label: str = "") -> SafeString:
    return format_html_join("", _ROW, ((_heading(row, marked_label), row.value) for row in rows))


def tooltip(mark: Day | Mark) -> SafeString:
    return format_html("<title>{}</title>", labelled(mark.label, mark.value))


def _title(day: Day) -> str:
    return tooltip(day) if day.level else ""


def _heading(row: Day | Mark, marked_label: str) -> str:
    if isinstance(row, Day):
        return row.label
    notes = (row.par and _("Par"), row.marked and marked_label)
    return " ".join([row.label, *(f"({note})" for note in notes if note)])
