"""Repeating from memory the responses that are the same for everyone.

WhiteNoise, or the view, answers the first request of each sort through the whole middleware. So
a repeat has passed the same checks and has the same headers, and costs no thread.
"""

import math
import time
from collections import OrderedDict
from typing import Any

from django.conf import settings
from django.http import parse_cookie

from eightoff_site.http.edge import Application
from games.core import metrics, site_settings

# These are the same for everyone who reads one language.
_PAGES = ("/service-worker.js", "/offline/table", "/offline/notice", "/manifest.webmanifest")
_DECIDING = (b"host", b"x-forwarded-proto", b"accept-encoding")
_CONDITIONS = (b"range", b"if-none-match", b"if-modified-since")
_MOST_KEPT = 500
# A page holds the site's name, and a process that draws no other page would not see it change.
_PAGE_SECONDS = 60


def is_fixed_page(path: str) -> bool:
    return path in _PAGES or path.startswith("/translations/")


def repeat_fixed_responses(django: Application) -> Application:
    if settings.DEBUG:  # files are being edited
        return django
    kept: OrderedDict[tuple[Any, ...], tuple[float, list[Any]]] = OrderedDict()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        key = _sort_of(scope)
        if key is None:
            return await django(scope, receive, send)
        if key in kept and time.monotonic() < kept[key][0]:
            kept.move_to_end(key)
            metrics.RESPONSES.labels(200).inc()
            for event in kept[key][1]:
                await send(event)
            return None
        events: list[Any] = []

        async def send_and_keep(event: Any) -> None:
            events.append(event)
            if _is_repeatable(events):
                seconds = _PAGE_SECONDS if is_fixed_page(scope["path"]) else math.inf
                kept[key] = time.monotonic() + seconds, events
                if len(kept) > _MOST_KEPT:
                    kept.popitem(last=False)
            await send(event)

        return await django(scope, receive, send_and_keep)

    return application


def _sort_of(scope: Any) -> tuple[Any, ...] | None:
    """All of a request that its response depends on, or None if the response may change."""
    path, is_page = scope["path"], is_fixed_page(scope["path"])
    if scope["method"] != "GET" or not (is_page or path.startswith(settings.STATIC_URL)):
        return None
    headers = scope["headers"]
    if any(name in _CONDITIONS for name, _value in headers):
        return None
    sort = (scope["scheme"], path, *(pair for pair in headers if pair[0] in _DECIDING))
    return (*sort, site_settings.last_name_read, *_language_asked(headers)) if is_page else sort


def _language_asked(headers: list[tuple[bytes, bytes]]) -> tuple[Any, ...]:
    cookies = b"; ".join(value for name, value in headers if name == b"cookie").decode("latin-1")
    accepted = (value for name, value in headers if name == b"accept-language")
    return (parse_cookie(cookies).get(settings.LANGUAGE_COOKIE_NAME), *accepted)


def _is_repeatable(events: list[Any]) -> bool:
    if len(events) < 2 or events[0]["status"] != 200 or events[-1].get("more_body"):
        return False
    headers = {name.lower(): value.lower() for name, value in events[0]["headers"]}
    return b"set-cookie" not in headers and b"cookie" not in headers.get(b"vary", b"")
