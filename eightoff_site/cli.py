"""The `eightoff` command, which is also manage.py."""

import os
import sys
from importlib.metadata import version

from django.core.management import BaseCommand, ManagementUtility

from eightoff_site.ops import ownership
from games.solver.cache import UnusableCache


class Utility(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        # Django would bury a wrong setting under a traceback.
        if self.settings_exception:
            sys.exit(f"eightoff: {self.settings_exception}")
        return super().fetch_command(subcommand)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightoff_site.settings")
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would give its own
        sys.stdout.write(f"{version('eightoff')}\n")
    else:
        try:
            with ownership.keeping_the_data_folders_owner():
                Utility().execute()
        except UnusableCache as error:
            sys.exit(f"eightoff: {error}")
