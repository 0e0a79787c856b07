"""Files that hold the secret key, sessions or password hashes are for the site's user alone."""

import contextlib
import logging
import stat
from pathlib import Path

from eightoff_site.ops import ownership

logger = logging.getLogger(__name__)

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create(file: Path, *, like: Path | None = None) -> None:
    """Make an empty file if there is none. Made by root, it goes to the owner of `like`."""
    # An existing file is not opened, since closing it would drop SQLite's locks on it.
    with contextlib.suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
        ownership.give_to_site(file, like=like)


def create_folder(folder: Path) -> None:
    with contextlib.suppress(FileExistsError):
        folder.mkdir(mode=0o700)
        ownership.give_to_site(folder)


def close_to_others(*paths: Path) -> None:
    for path in paths:
        try:
            if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
                path.chmod(mode & ~_OTHERS)
        except FileNotFoundError:
            continue
        except OSError as error:
            logger.warning("Could not make %s private: %s", path, error.strerror)
