"""Gathering the static files into the data folder, with hashes in their names, and compressed."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    keep_only_hashed_files = True
    # Only stylesheets have the addresses in them rewritten.
    patterns = [
        each for each in CompressedManifestStaticFilesStorage.patterns if each[0] == "*.css"
    ]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = cache(super().url)  # a page asks for the icons' address once for each icon

    def post_process(self, *args: Any, **options: Any) -> Any:
        self._scripts_folder = f"js.{_fingerprint('js/')}/"
        return super().post_process(*args, **options)

    def hashed_name(self, name: str, *args: Any, **options: Any) -> Any:
        """Scripts import each other by name, so their folder has the hash of them all."""
        if name.startswith("js/"):
            return self._scripts_folder + name.removeprefix("js/")
        return super().hashed_name(name, *args, **options)

    def compress_files(self, paths: list[str]) -> Any:
        # Compressing the admin's files would slow a first start.
        return super().compress_files([path for path in paths if not path.startswith("admin/")])


def collect() -> None:
    """Gather the files, unless they are there already."""
    stamp, sources = Path(settings.STATIC_ROOT) / ".sources", _fingerprint()
    if (
        stamp.exists()
        and stamp.read_text() == sources
        and (stamp.parent / "staticfiles.json").exists()
    ):
        return
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    stamp.write_text(sources)


def _fingerprint(folder: str = "") -> str:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    found = [item for finder in finders.get_finders() for item in finder.list([])]
    for name, storage in sorted(found, key=lambda item: item[0]):
        if Path(name).as_posix().startswith(folder):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:12]
