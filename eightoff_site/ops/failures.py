"""What a command says when the database fails it."""

import contextlib
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from eightoff_site.ops import backups


@contextlib.contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        suspect = backups.database_file() if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"The database cannot be used: {error}\nCheck {suspect}.") from None


def no_site() -> CommandError:
    return CommandError(
        f"There is no site at {backups.database_place()}. Give this command the server’s "
        "EIGHTOFF_DATA_DIR and DATABASE_URL, or start the server once to make a site."
    )


class NeedsASite(BaseCommand):
    """On the wrong data folder it says so, and not which table it missed."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with explained():
            if "games_game" not in connection.introspection.table_names():
                raise no_site()
            return super().execute(*args, **options)
