"""The service worker, and the two pages that it keeps for when there is no network.

Neither page holds anything of a player, so nothing in the worker's cache does.
"""

import hashlib
import json
import re
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core import site_settings
from games.core.modules import loaded_later, source_of

_TEMPLATES = {"table": "play/table.html", "notice": "offline.html"}
_SCRIPTS = ("js/play/main.js", "js/site.js", "js/offline/main.js")
_NAMED_IN_STYLES = ("fonts/suits.woff2",)


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest, name: str) -> HttpResponse:
    return HttpResponse(_render(name, site_settings.read().name))


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    worker = _worker(get_language(), site_settings.read().name)
    return HttpResponse(worker, content_type="text/javascript")


def _render(name: str, site_name: str) -> str:
    context = {"boot": {"offline": True, "deal": {}}, "site_name": site_name}
    return render_to_string(_TEMPLATES[name], context)


@cache
def _worker(language: str, site_name: str) -> str:
    """Its text changes with any file that it keeps, which is how a browser learns of a release."""
    pages = "".join(_render(name, site_name) for name in _TEMPLATES)
    files = {static(name) for name in (*loaded_later(*_SCRIPTS), *_NAMED_IN_STYLES)}
    files |= set(re.findall(r'"(/(?:static|translations)/[^"#]+)', pages))
    version = hashlib.sha256(f"{sorted(files)}{pages}".encode()).hexdigest()[:12]
    release = {"version": version, "files": sorted(files)}
    return f"self.release = {json.dumps(release)};\n{source_of('js/offline/worker.js')}"
