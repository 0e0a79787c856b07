"""Many rows as one parameter of a query.

With a parameter for each value, or a statement for each row, the driver and PostgreSQL spend longer
reading the query than running it.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import orjson
from django.db.backends.utils import CursorWrapper


def given(
    cursor: CursorWrapper, table: str, names: Sequence[str], rows: Iterable[Sequence[Any]]
) -> tuple[str, str]:
    """SQL for a table called `given`, with these columns of `table`, and its one parameter."""
    parameter = orjson.dumps([dict(zip(names, row, strict=True)) for row in rows]).decode()
    if cursor.db.vendor == "postgresql":
        return f"json_populate_recordset(NULL::{table}, %s) AS given", parameter
    columns = ", ".join(f"json_extract(value, '$.{name}') AS \"{name}\"" for name in names)
    return f"(SELECT {columns} FROM json_each(%s)) AS given", parameter
