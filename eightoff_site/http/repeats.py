"""Repeating from memory the responses that cannot change while the process runs.

WhiteNoise, or the view, answers the first request of each sort through the whole middleware. So
a repeat has passed the same checks and has the same headers, and costs no thread.
"""

from collections import OrderedDict
from typing import Any

from django.conf import settings

from eightoff_site.http.edge import Application
from games.core import metrics

# These are the same for everyone who reads one language.
_PAGES = ("/service-worker.js", "/offline/table", "/offline/notice", "/manifest.webmanifest")
_DECIDING = (b"host", b"x-forwarded-proto", b"accept-encoding")
_CONDITIONS = (b"range", b"if-none-match", b"if-modified-since")
_MOST_KEPT = 500


def repeat_fixed_responses(django: Application) -> Application:
    kept: OrderedDict[tuple[Any, ...], list[Any]] = OrderedDict()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        key = _sort_of(scope)
        if key is None:
            return await django(scope, receive, send)
        if key in kept:
            kept.move_to_end(key)
            metrics.RESPONSES.labels(200).inc()
            for event in kept[key]:
                await send(event)
            return None
        events: list[Any] = []

        async def send_and_keep(event: Any) -> None:
            events.append(event)
            if _is_repeatable(events):
                kept[key] = events
                if len(kept) > _MOST_KEPT:
                    kept.popitem(last=False)
            await send(event)

        return await django(scope, receive, send_and_keep)

    return application


def _sort_of(scope: Any) -> tuple[Any, ...] | None:
    """All of a request that its response depends on, or None if the response may change."""
    path, is_page = scope["path"], scope["path"] in _PAGES
    if scope["method"] != "GET" or not (is_page or path.startswith(settings.STATIC_URL)):
        return None
    names = [name for name, _value in scope["headers"]]
    cookies = b"".join(value for name, value in scope["headers"] if name == b"cookie")
    chose_language = settings.LANGUAGE_COOKIE_NAME.encode() in cookies
    if any(name in _CONDITIONS for name in names) or (is_page and chose_language):
        return None
    deciding = (*_DECIDING, b"accept-language") if is_page else _DECIDING
    return (scope["scheme"], path, *(pair for pair in scope["headers"] if pair[0] in deciding))


def _is_repeatable(events: list[Any]) -> bool:
    if len(events) < 2 or events[0]["status"] != 200 or events[-1].get("more_body"):
        return False
    headers = {name.lower(): value.lower() for name, value in events[0]["headers"]}
    return b"set-cookie" not in headers and b"cookie" not in headers.get(b"vary", b"")
