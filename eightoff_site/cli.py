"""The `eightoff` command, which is also manage.py."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightoff_site.settings")
    try:
        # Django would bury a wrong setting under a traceback, or under "Unknown command".
        import eightoff_site.settings  # noqa: F401
    except ImproperlyConfigured as error:
        sys.exit(f"eightoff: {error}")
    execute_from_command_line()
