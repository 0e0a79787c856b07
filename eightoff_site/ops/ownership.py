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
    """Its owner is that of `like`, the data folder or its own folder: the first who is not root."""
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
    """Each with its open folder. No link is followed, as it could lead to any of root's files."""
    for parent, folders, files, opened in os.fwalk(environment.data_dir_path()):
        for name in (*folders, *files):
            try:
                status = os.stat(name, dir_fd=opened, follow_symlinks=False)
            except FileNotFoundError:
                continue
            if status.st_uid == _ROOT and (status.st_nlink == 1 or stat.S_ISDIR(status.st_mode)):
                yield Path(parent, name), opened


def _owner(path: Path) -> tuple[int, int] | None:
    """The user and the group, unless it is root's or is not there."""
    try:
        status = path.stat()
    except OSError:
        return None
    return None if status.st_uid == _ROOT else (status.st_uid, status.st_gid)


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == _ROOT
