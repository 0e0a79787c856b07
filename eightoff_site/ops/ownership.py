"""What root makes for a site goes to the site's own user, who could not open it otherwise.

A command stays root meanwhile, so that it can read and write the files that root names.
"""

import contextlib
import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from eightoff_site import environment

_ROOT = 0

# What root had in the data folder before this command. None if there is nothing to watch for.
_roots_before: set[Path] | None = None


def give_to_site(path: Path, *, like: Path | None = None) -> None:
    """As root, give the path to the site's user.

    That is the first owner who is not root, of `like`, the data folder and the path's own folder.
    """
    if not _is_root():
        return
    for model in filter(None, (like, environment.data_dir_path(), path.parent)):
        if owner := _owner(model):
            os.chown(path, *owner, follow_symlinks=False)
            return


@contextlib.contextmanager
def keeping_the_data_folders_owner() -> Iterator[None]:
    global _roots_before
    if _is_root() and _owner(environment.data_dir_path()):
        _roots_before = {path for path, _ in _roots_files()}
    try:
        yield
    finally:
        hand_over_new_files()


def hand_over_new_files() -> None:
    if _roots_before is None or not (owner := _owner(environment.data_dir_path())):
        return
    for path, folder in _roots_files():
        if path not in _roots_before:
            with contextlib.suppress(FileNotFoundError):
                os.chown(path.name, *owner, dir_fd=folder, follow_symlinks=False)


def _roots_files() -> Iterator[tuple[Path, int]]:
    """Root's files in the data folder, each with a descriptor of the folder that holds it.

    No link is followed, since one could lead to any of root's files elsewhere.
    """
    for parent, folders, files, opened in os.fwalk(environment.data_dir_path()):
        for name in (*folders, *files):
            try:
                status = os.stat(name, dir_fd=opened, follow_symlinks=False)
            except FileNotFoundError:
                continue
            if status.st_uid == _ROOT and (status.st_nlink == 1 or stat.S_ISDIR(status.st_mode)):
                yield Path(parent, name), opened


def _owner(path: Path) -> tuple[int, int] | None:
    """The path's user and group, or None if it is root's or does not exist."""
    try:
        status = path.stat()
    except OSError:
        return None
    return None if status.st_uid == _ROOT else (status.st_uid, status.st_gid)


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == _ROOT
