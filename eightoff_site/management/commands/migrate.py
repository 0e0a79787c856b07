"""Django's `migrate`, made safe for a site's data. Every command that migrates calls this one."""

import shlex
from typing import Any

from django.apps import apps
from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate

from eightoff_site.ops import backups, daily_backups, failures, locks, safety_copies


class Command(migrate.Command):
    help = "Bring the database up to date, after writing a backup of it."
    # True where the caller has no other connection, so that any that is found is someone else's.
    is_alone = False

    def run_from_argv(self, argv: list[str]) -> None:
        self.is_alone = True
        super().run_from_argv(argv)

    def execute(self, *args: Any, **options: Any) -> None:
        sender = apps.get_app_config("eightoff_site")
        with failures.explained(), locks.one_machine_at_a_time():
            _refuse_if_lost()
            if _applied() - backups.known_migrations():
                raise CommandError(
                    "This database is from a newer Eight Off. Upgrade, or restore a backup."
                )
            pre_migrate.connect(self._before_changing, sender=sender)
            try:
                super().execute(*args, **options)
            finally:
                pre_migrate.disconnect(self._before_changing, sender=sender)

    def _before_changing(self, plan: list[Any], **_: Any) -> None:
        if not plan:
            return
        locks.claim_sqlite_site()
        if _applied():
            if self.is_alone:
                locks.refuse_if_open_elsewhere()
            safety_copies.write_before_upgrade()


def _applied() -> backups.Migrations:
    return set(MigrationRecorder(connection).applied_migrations())


def _refuse_if_lost() -> None:
    """Stop if the database is missing or empty, but has backups.

    A new, empty site would look healthy, and its daily backups would push out the real ones.
    """
    made = safety_copies.stored() | {each.file: each.made_at for each in daily_backups.stored()}
    whole = [file for file in made if file.suffix == ".sqlite3"]
    if whole and not backups.holds_a_site():
        # What a restore replaced may be damaged or unwanted, so it is the last resort.
        best = max(whole, key=lambda file: ("before-restore" not in file.name, made[file]))
        raise CommandError(
            f"The database {backups.database_place()} is missing or empty, but it has backups.\n"
            f"To bring the site back, run: eightoff restore {shlex.quote(str(best))}\n"
            f"To start an empty site instead, move the backups out of {backups.folder()}."
        )
