"""What a command says when the database fails it."""

import contextlib
from collections.abc import Iterator

from django.core.management import CommandError
from django.db import DatabaseError, connection

from eightoff_site.ops import backups


@contextlib.contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        suspect = backups.database_file() if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"The database cannot be used: {error}\nCheck {suspect}.") from None
