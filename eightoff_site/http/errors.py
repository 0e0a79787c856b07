"""Errors that no view answers: a styled page for people, the usual envelope for programs."""

import sys

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.core import site_settings
from games.core.refusal import OUTAGES, Refusal, no_such_game, unavailable
from games.core.responses import refusal_response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if wants_json(request):
        return refusal_response(Refusal("malformed", _("The request’s form could not be read.")))
    return bare_page(400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/games/"):
        return refusal_response(no_such_game())
    if wants_json(request):
        return refusal_response(Refusal("not_found", _("There is no such route.")))
    return render(request, "404.html", status=404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    is_foreign = reason == REASON_BAD_ORIGIN % request.headers.get("Origin")
    cause = _foreign_origin(request) if is_foreign else ""
    if wants_json(request):
        message = cause or _("The request had no valid CSRF token. Reload the page and try again.")
        return refusal_response(Refusal("forbidden", message))
    return render(request, "403_csrf.html", {"cause": cause}, status=403)


def _foreign_origin(request: HttpRequest) -> str:
    """It is another site's doing, or that of a proxy which changes the host, port or scheme."""
    if request.headers["Origin"] == "null":
        return _(
            "The browser did not say which site this came from. If you run this site, check that "
            "its proxy does not add a Referrer-Policy of no-referrer."
        )
    return _(
        "This came from an address that the site does not know as its own. If you run this site, "
        "set EIGHTOFF_URL to the address that players use, with its port."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    """Renders without the request, whose session may be the very thing that failed."""
    status = 503 if isinstance(sys.exception(), OUTAGES) else 500
    if wants_json(request):
        return refusal_response(unavailable(), status)
    return bare_page(status)


def bare_page(status: int) -> HttpResponse:
    """An error page that needs neither the request nor the database."""
    context = {"site_name": site_settings.last_name_read}
    return HttpResponse(render_to_string(f"{status}.html", context), status=status)


def wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
