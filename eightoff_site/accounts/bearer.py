"""Letting a token stand in for a session, on /api/ alone."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from eightoff_site.http.errors import wants_json
from eightoff_site.http.middleware import Middleware
from games.core import tokens
from games.core.refusal import Refusal
from games.core.responses import View, refusal_response


class TokenMiddleware(Middleware):
    """Goes before the session's and CSRF's middleware, so that no cookie is read or set."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not _has_token(request):
            return self.get_response(request)
        request.COOKIES = {}
        response = self.get_response(request)
        response.cookies.clear()
        return response

    def process_view(self, request: HttpRequest, view: View, *rest: Any) -> HttpResponse | None:
        if not _has_token(request):
            return None
        try:
            tokens.sign_in(request)
        except Refusal as refusal:
            return refusal_response(refusal)
        if tokens.only_reads(request) and _may_change(request, view):
            return refusal_response(tokens.read_only())
        # Another site cannot make a browser send a token, as it can a cookie.
        request.__dict__["csrf_processing_done"] = True
        return None


def _has_token(request: HttpRequest) -> bool:
    return wants_json(request) and tokens.is_offered(request)


def _may_change(request: HttpRequest, view: View) -> bool:
    posts = [each for each in getattr(view, "operations", ()) if each.method == "POST"]
    return request.method not in ("GET", "HEAD") and not (
        posts and all(each.only_reads for each in posts)
    )
