"""The `eightoff` command, which is also manage.py."""

import gc
import os
import sys
from importlib.metadata import version

from django.core.management import BaseCommand, ManagementUtility, get_commands

from eightoff_site.ops import ownership
from games.solver.cache import UnusableCache

# Django gives every command these. They still work, but would crowd its own out of its help.
_UNLISTED_OPTIONS = {"--verbosity", "--settings", "--pythonpath", "--traceback"}
_UNLISTED_OPTIONS |= {"--no-color", "--force-color", "--version"}


class Utility(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        """Django would bury the site's commands among its own, some of which erase the site."""
        if commands_only:
            return super().main_help_text(commands_only)
        jobs = {name: self.fetch_command(name).help for name in ("serve", *_own_commands())}
        return "\n".join(
            [
                f"usage: {self.prog_name} COMMAND [OPTIONS]\n",
                *(f"  {name:17}{job}" for name, job in jobs.items()),
                f"\n`{self.prog_name} COMMAND --help` gives a command’s options.",
                f"`{self.prog_name} help --commands` also lists Django’s.",
            ]
        )

    def fetch_command(self, subcommand: str) -> BaseCommand:
        # Django would bury a wrong setting under a traceback.
        if self.settings_exception:
            sys.exit(f"eightoff: {self.settings_exception}")
        command = super().fetch_command(subcommand)
        if subcommand in _own_commands():
            command.suppressed_base_arguments = _UNLISTED_OPTIONS
        return command


def _own_commands() -> list[str]:
    packages = ("eightoff_site", "games")
    return sorted(name for name, app in get_commands().items() if app.startswith(packages))


def main() -> None:
    # Loading Django makes many objects and little garbage. By default they are searched again and
    # again, which slows every command's start.
    gc.set_threshold(100_000)
    # The solver loads NumPy, whose threads for linear algebra would start, spin and do nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightoff_site.settings")
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would give its own
        sys.stdout.write(f"{version('eightoff')}\n")
    else:
        try:
            with ownership.keeping_the_data_folders_owner():
                Utility().execute()
        except UnusableCache as error:
            sys.exit(f"eightoff: {error}")
