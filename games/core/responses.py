"""The answers that routes share: JSON, and saying no."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import orjson
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.shapes import Operation

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

View = Callable[..., HttpResponse]


def json_response(data: object, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    if status in (429, 503):
        headers["Retry-After"] = "2"
    if status == 401:
        headers["WWW-Authenticate"] = 'Bearer error="invalid_token"'
    return HttpResponse(orjson.dumps(data), "application/json", status, headers=headers)


def refusal_response(refusal: Refusal, status: int | None = None) -> HttpResponse:
    """The protocol's state, with no game in it."""
    reply = {"type": "state", "reply_to": None, "error": refusal.as_json(), "game": None}
    return json_response(reply, status or refusal.status)


def not_found_page(request: HttpRequest, reason: StrOrPromise) -> HttpResponse:
    return render(request, "404.html", {"reason": reason}, status=404)


def api(*operations: Operation | str) -> Callable[[View], View]:
    """A JSON route for these operations. A Refusal that it raises becomes the reply.

    A route outside /api/ is not published, and so names only its methods.
    """
    methods = [*dict.fromkeys(one if isinstance(one, str) else one.method for one in operations)]

    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method not in methods:
                message = _("Use %(methods)s here.") % {"methods": " / ".join(methods)}
                response = refusal_response(Refusal("malformed", message), 405)
                response["Allow"] = ", ".join(methods)
                return response
            try:
                return view(request, **arguments)
            except Refusal as refusal:
                return refusal_response(refusal)

        described = [each for each in operations if isinstance(each, Operation)]
        vars(answer).update(methods=methods, operations=described)
        return answer

    return decorate
