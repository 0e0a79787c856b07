"""The rows of a table of results. A template draws hundreds too slowly."""

from html import escape

from django import template
from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.core.results import Row, Table
from games.core.wording import labelled
from games.templatetags.names import player_name

register = template.Library()


@register.simple_tag
def result_rows(table: Table) -> SafeString:
    names = {row.link.icon for row in table.rows if row.link}
    icons = {name: render_to_string("partials/icon.html", {"name": name}) for name in names}
    return mark_safe("\n".join(_row(row, icons) for row in table.rows))


def _row(row: Row, icons: dict[str, SafeString]) -> str:
    cells = [_figure(row.rank), _player(row), *map(_figure, row.cells)]
    if icons:
        cells.append(f'<td class="results-link">{_link(row, icons)}</td>')
    start = '<tr class="current">' if row.is_you else "<tr>"
    return f"{start}{' '.join(cells)}</tr>"


def _figure(value: object) -> str:
    if value is None:
        value = "–"
    elif isinstance(value, int) and value >= 1000:
        value = number_format(value, force_grouping=True)
    # A table may have a thousand cells, and Django's own escaping takes several times as long.
    shown = value if isinstance(value, (int, SafeString)) else escape(str(value))
    return f'<td class="number">{shown}</td>'


def _player(row: Row) -> str:
    name, note = str(player_name(row.name)), ""
    if row.is_you:
        you = _("(you)")
        name += f" <small>{escape(you)}</small>"
    if row.note:
        note = f' <small class="results-note">{conditional_escape(row.note)}</small>'
    return f'<th scope="row"><div class="results-player"><div>{name}{note}</div></div></th>'


def _link(row: Row, icons: dict[str, SafeString]) -> str:
    if row.link is None:
        return ""
    url, label, icon = row.link
    spoken = f'<span class="visually-hidden">{escape(labelled(label, row.name))}</span>'
    return f'<a href="{escape(url)}" title="{escape(str(label))}">{icons[icon]}{spoken}</a>'
