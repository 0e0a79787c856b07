"""Many rows in one query.

With a parameter for each value, or a statement for each row, the driver and PostgreSQL spend longer
reading the query than running it.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

import orjson
from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.db.models import Model


def given(
    cursor: CursorWrapper, table: str, names: Sequence[str], rows: Iterable[Sequence[Any]]
) -> tuple[str, str]:
    """SQL for a table called `given`, with these columns of `table`, and its one parameter."""
    parameter = orjson.dumps([dict(zip(names, row, strict=True)) for row in rows]).decode()
    if cursor.db.vendor == "postgresql":
        return f"json_populate_recordset(NULL::{table}, %s) AS given", parameter
    columns = ", ".join(f"json_extract(value, '$.{name}') AS \"{name}\"" for name in names)
    return f"(SELECT {columns} FROM json_each(%s)) AS given", parameter


def update(rows: Sequence[Model], names: Sequence[str]) -> None:
    """Save these fields, which hold numbers or text, with one prepared statement.

    Django's `bulk_update` spends far longer writing its statement than the database does on it.
    """
    if not rows:
        return
    table, key = rows[0]._meta.db_table, rows[0]._meta.pk.attname
    changes = ", ".join(f'"{name}" = %s' for name in names)
    values = [attrgetter(*names, key)(row) for row in rows]
    with connection.cursor() as cursor:
        cursor.executemany(f'UPDATE {table} SET {changes} WHERE "{key}" = %s', values)
