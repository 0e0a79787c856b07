"""Keeping a table of results short, on a page that has several."""

from typing import Any

from django.http import HttpRequest

from games.core.results import Table

_ROWS = 10


def excerpt(request: HttpRequest, table: Table, section: str) -> dict[str, Any]:
    """The context for partials/excerpt.html: the top rows and the viewer's, and a link to all.

    `section` is the id of the table's section. One section at a time is shown whole.
    """
    rows = [row for place, row in enumerate(table.rows) if place < _ROWS or row.is_you]
    if request.GET.get("all") == section or len(rows) == len(table.rows):
        return {"table": table}
    query = request.GET.copy()
    query["all"] = section
    return {"table": table._replace(rows=rows), "whole_url": f"?{query.urlencode()}#{section}"}
