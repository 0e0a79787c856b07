"""Static files: hashed, compressed, and served by WhiteNoise."""

import hashlib
import re
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Only comments that have their lines to themselves, so nothing inside a string is touched.
_COMMENT = re.compile(rb"^ *(?:/\*(?:[^*]|\*(?!/))*\*/|//.*)$", re.MULTILINE)


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    keep_only_hashed_files = True
    max_post_process_passes = 20  # one for each level of imports

    def _save(self, name: str, content: Any) -> Any:
        """Comments are a fifth of what the table weighs. Lines keep their numbers, for errors."""
        if name.startswith(("js/", "css/")):
            source = b"".join(content.chunks())
            content = ContentFile(_COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), source))
        return super()._save(name, content)

    def compress_files(self, paths: list[str]) -> Any:
        # Compressing Django's admin files would add seconds to a first start.
        return super().compress_files([path for path in paths if not path.startswith("admin/")])


class StaticMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        """Every file is small, and streaming one under ASGI costs a warning and a thread."""
        found = static_file.get_response(request.method, request.META)
        response = HttpResponse(found.file.read() if found.file else b"", status=int(found.status))
        if found.file:
            found.file.close()
        del response["Content-Type"]
        for name, value in found.headers:
            response[name] = value
        if "immutable" in response.get("Cache-Control", ""):
            # Nothing asks again for a hashed file, and a first visit has dozens of small ones.
            del response["ETag"], response["Last-Modified"]
        return response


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
    digest = hashlib.sha256()
    found = [item for finder in finders.get_finders() for item in finder.list([])]
    for name, storage in sorted(found, key=lambda item: item[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
