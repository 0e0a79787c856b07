"""Moving a SQLite site into PostgreSQL."""

from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import Model
from tqdm import tqdm

from games.models import Player

_SOURCE = "backup"


def copy_into_postgresql(file: Path) -> None:
    """Copy every row, in one transaction, into a database that has no players yet."""
    call_command("migrate", interactive=False, verbosity=0)
    if Player.objects.exists() or get_user_model().objects.exists():
        raise CommandError("That PostgreSQL database already has players. Use an empty one.")
    source = {**connection.settings_dict, "NAME": f"{file.resolve().as_uri()}?mode=ro"}
    connections[_SOURCE] = DatabaseWrapper(source | {"OPTIONS": {}}, _SOURCE)
    models = list(apps.get_models(include_auto_created=True))
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(), connection.cursor() as cursor:
        # Migrating made permissions and groups, whose ids may differ from the backup's.
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        total = sum(model._base_manager.using(_SOURCE).count() for model in models)
        with tqdm(total=total, unit=" rows", delay=1, disable=None) as progress:
            for model in models:
                _copy(model, progress)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy(model: type[Model], progress: "tqdm[Any]") -> None:
    rows = model._base_manager.using(_SOURCE).order_by().iterator()
    while some := list(islice(rows, 2000)):
        model._base_manager.using("default").bulk_create(some)
        progress.update(len(some))
