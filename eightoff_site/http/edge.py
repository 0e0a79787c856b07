"""Checks made before Django or a consumer sees a connection."""

import threading
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from eightoff_site.http.hosts import is_own_origin
from games.core import queues, tokens
from games.core.limits import MAX_BODY_BYTES
from games.core.refusal import Refusal
from games.core.responses import refusal_response
from games.core.sockets.base import handshake_of

Application = Callable[[Any, Any, Any], Awaitable[None]]

_TOO_LARGE = _("That is too much to send at once. A board may be at most 64 KB.")


class _BodyTooLarge(Exception):
    pass


def guard_requests(django: Application) -> Application:
    """Refuse a large body before reading it: Django would first spool it all to disk."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        received = 0

        async def receive_within_limit() -> Any:
            nonlocal received
            event = await receive()
            received += len(event.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise _BodyTooLarge
            return event

        # HTTPS ends at the operator's proxy, so only the proxy can know of a plain request.
        if settings.SECURE_SSL_REDIRECT and _header(scope, b"x-forwarded-proto") != "http":
            scope = {**scope, "scheme": "https"}
        try:
            if int(_header(scope, b"content-length") or 0) > MAX_BODY_BYTES:
                raise _BodyTooLarge
            await django(scope, receive_within_limit, send)
        except _BodyTooLarge:
            await _refuse_body(scope, send)

    return application


def notice_leaving(django: Application) -> Application:
    """Tell a view that waits for the solver when its client hangs up."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        left = threading.Event()
        queues.client_left.set(left)

        async def receive_and_notice() -> Any:
            event = await receive()
            if event["type"] == "http.disconnect":
                left.set()
            return event

        await django(scope, receive_and_notice, send)

    return application


def guard_sockets(router: Application, routes: list[Any]) -> Application:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        is_routed = any(route.pattern.match(scope["path"][1:]) for route in routes)
        is_ours = is_own_origin(_header(scope, b"origin"), _header(scope, b"host"))
        # Checking the origin protects cookies, and a socket with a token uses none.
        if is_routed and (is_ours or tokens.is_offered(handshake_of(scope))):
            await router(scope, receive, send)
        else:
            await receive()
            await send({"type": "websocket.close"})

    return application


async def _refuse_body(scope: Any, send: Any) -> None:
    with translation.override(translation.get_language_from_request(ASGIRequest(scope, BytesIO()))):
        message = str(_TOO_LARGE)
    if scope["path"].startswith("/api/"):
        kind, body = b"application/json", refusal_response(Refusal("too_large", message)).content
    else:
        kind, body = b"text/plain; charset=utf-8", message.encode()
    await send({"type": "http.response.start", "status": 413, "headers": [(b"content-type", kind)]})
    await send({"type": "http.response.body", "body": body})


def _header(scope: Any, name: bytes) -> str:
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), "")
