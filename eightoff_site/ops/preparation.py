"""Making the database ready to serve."""

import contextlib
import logging
from collections.abc import Iterator

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from eightoff_site import environment
from eightoff_site.models import Secret
from eightoff_site.ops import backups

logger = logging.getLogger(__name__)


def prepare_database() -> None:
    try:
        with _one_server_at_a_time():
            _migrate()
            _share_secret()
    except DatabaseError as error:
        is_sqlite = connection.vendor == "sqlite"
        hint = f"Check {backups.database_file()}." if is_sqlite else "Check DATABASE_URL."
        raise CommandError(f"The database cannot be used: {error}\n{hint}") from None


@contextlib.contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    """Machines that start together must not all migrate."""
    if connection.vendor != "postgresql":
        yield
        return
    # Not from the pool, which would hide the reason for a failure behind a time-out.
    with (
        connection.wrap_database_errors,
        connection.Database.connect(**connection.get_connection_params()) as holder,  # type: ignore[attr-defined]
    ):
        holder.autocommit = True
        holder.execute("SELECT pg_advisory_lock(8)")
        yield


def _migrate() -> None:
    applied = set(MigrationExecutor(connection).loader.applied_migrations)
    known = backups.known_migrations()
    if applied - known:
        raise CommandError("This database is from a newer Eight Off. Upgrade, or restore a backup.")
    if applied and known - applied and connection.vendor == "sqlite":
        copy = backups.safety_copy_path("upgrade")
        backups.write_backup(copy)
        logger.info("Upgrading the database. Its backup is %s", copy)
    call_command("migrate", interactive=False, verbosity=0)


def _share_secret() -> None:
    """The database's secret wins over the data folder's, unless the operator gave one."""
    if environment.text("EIGHTOFF_SECRET_KEY"):
        return
    stored, _ = Secret.objects.get_or_create(pk=1, defaults={"key": settings.SECRET_KEY})
    if stored.key != settings.SECRET_KEY:
        settings.SECRET_KEY = stored.key
        (settings.DATA_DIR / "secret_key").write_text(stored.key)
