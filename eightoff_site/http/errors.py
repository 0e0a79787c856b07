"""Errors that no view answers: a styled page for people, the usual envelope for programs."""

import sys

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.core.refusal import OUTAGES, Refusal, no_such_game, unavailable
from games.core.responses import refusal_response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if wants_json(request):
        return refusal_response(Refusal("malformed", _("The request’s form could not be read.")))
    return HttpResponse(render_to_string("400.html"), status=400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/games/"):
        return refusal_response(no_such_game())
    if wants_json(request):
        return refusal_response(Refusal("not_found", _("There is no such route.")))
    return render(request, "404.html", status=404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if wants_json(request):
        message = _("The request had no valid CSRF token. Reload the page and try again.")
        return refusal_response(Refusal("forbidden", message))
    return render(request, "403_csrf.html", status=403)


def server_error(request: HttpRequest) -> HttpResponse:
    """Renders without the request, whose session may be the very thing that failed."""
    status = 503 if isinstance(sys.exception(), OUTAGES) else 500
    if wants_json(request):
        return refusal_response(unavailable(), status)
    return HttpResponse(render_to_string(f"{status}.html"), status=status)


def wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
