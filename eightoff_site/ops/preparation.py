"""Making the database ready to serve."""

from django.conf import settings
from django.core.management import call_command

from eightoff_site import environment
from eightoff_site.management.commands import migrate
from eightoff_site.models import Secret
from eightoff_site.ops import backups, failures, locks, private_files


def prepare_database() -> None:
    locks.claim_sqlite_site()
    command = migrate.Command()
    command.is_alone = True
    call_command(command, interactive=False, verbosity=0)
    with failures.explained(), locks.one_machine_at_a_time():
        _share_secret()
    private_files.close_to_others(
        settings.DATA_DIR / "secret_key", backups.folder(), *backups.folder().glob("*.sqlite3*")
    )


def _share_secret() -> None:
    """The database's generated key wins over the data folder's."""
    stored, _ = Secret.objects.get_or_create(pk=1, defaults={"key": settings.GENERATED_KEY})
    if stored.key != settings.GENERATED_KEY:
        settings.GENERATED_KEY = stored.key
        settings.SECRET_KEY = environment.chosen_secret_key() or stored.key
        (settings.DATA_DIR / "secret_key").write_text(stored.key)
