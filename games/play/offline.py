"""The service worker, and the two pages that it keeps for when there is no network.

Neither page holds anything of a player, so nothing in the worker's cache does.
"""

import hashlib
import json
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core import script_catalog, site_settings
from games.play.inlined import built

_TEMPLATES = {"table": "play/table.html", "notice": "offline.html"}
_ART = ("fonts/suits.woff2", "img/apple-touch-icon.png", "img/icon.svg", "img/icons.svg")
# It takes the place of any earlier worker, and answers nothing, so no kept file hides an edit.
_IDLE_WORKER = "self.skipWaiting();\n"


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest, name: str) -> HttpResponse:
    return HttpResponse(_render(name, site_settings.read().name))


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    worker = _IDLE_WORKER if settings.DEBUG else _worker(get_language(), site_settings.read().name)
    return HttpResponse(worker, content_type="text/javascript")


def _render(name: str, site_name: str) -> str:
    context = {"boot": {"offline": True, "deal": {}}, "site_name": site_name}
    return render_to_string(_TEMPLATES[name], context)


@cache
def _worker(language: str, site_name: str) -> str:
    """Its text changes with any file that it keeps, which is how a browser learns of a release."""
    pages = "".join(_render(name, site_name) for name in _TEMPLATES)
    files = [static(name) for name in (*json.loads(built("js/offline/files.json")), *_ART)]
    if not language.startswith("en"):
        files.append(script_catalog.address(language))
    version = hashlib.sha256(f"{files}{pages}".encode()).hexdigest()[:12]
    preamble = render_to_string("play/preamble.html")
    release = {"version": version, "files": files, "preamble": preamble}
    return f"self.release = {json.dumps(release)};\n{built('js/offline/worker.js')}"
