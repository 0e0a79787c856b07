"""Static files: hashed, compressed, and served by WhiteNoise."""

import hashlib
import inspect
from collections.abc import AsyncIterator
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.http import HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

from eightoff_site.http import bundles
from games.core import modules


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    keep_only_hashed_files = True
    max_post_process_passes = 20  # one for each level of imports

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = cache(super().url)  # a page asks for the icons' address once for each icon

    def post_process(self, paths: dict[str, Any], *args: Any, **options: Any) -> Any:
        """Hash the joined files in place of their sources."""
        joiner = bundles.Joiner()
        scripts = [name for name in paths if name.startswith("js/") and name.endswith(".js")]
        sheets = [name for name in paths if name.startswith("css/") and name.endswith(".css")]
        for name in scripts + sheets:
            joined = joiner.script(name) if name in scripts else bundles.stylesheet(name)
            Path(self.path(name)).write_text(joined, encoding="utf-8")
            paths[name] = (self, name)
        self._mere_parts = joiner.mere_parts(scripts)
        return super().post_process(paths, *args, **options)

    def compress_files(self, paths: list[str]) -> Any:
        # Compressing the admin's files, or those that no page asks for, would slow a first start.
        unasked = {self.hashed_files[name] for name in self._mere_parts}
        wanted = [path for path in paths if not (path.startswith("admin/") or path in unasked)]
        return super().compress_files(wanted)


class StaticMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        """Every file is small, so it is read here. Django would read it later, with a warning."""
        response = super().__call__(request)
        if response.streaming and request.path.startswith(settings.STATIC_URL):
            response.streaming_content = _in_one_piece(response.getvalue())
        return response


async def _in_one_piece(content: bytes) -> AsyncIterator[bytes]:
    yield content


def collect() -> None:
    """Gather the files into the data folder, unless they are there already."""
    stamp, sources = Path(settings.STATIC_ROOT) / ".sources", _fingerprint()
    if (
        stamp.exists()
        and stamp.read_text() == sources
        and (stamp.parent / "staticfiles.json").exists()
    ):
        return
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    stamp.write_text(sources)


def _fingerprint() -> str:
    digest = hashlib.sha256(f"{inspect.getsource(bundles)}{inspect.getsource(modules)}".encode())
    found = [item for finder in finders.get_finders() for item in finder.list([])]
    for name, storage in sorted(found, key=lambda item: item[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
