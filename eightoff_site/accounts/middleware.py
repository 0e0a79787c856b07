"""Answering a request whose player another tab merged into an account, or deleted, meanwhile."""

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.utils.http import escape_leading_slashes, url_has_allowed_host_and_scheme

from eightoff_site.http.errors import wants_json
from eightoff_site.http.middleware import Middleware
from games.core.players import has_vanished
from games.core.refusal import account_changed
from games.core.responses import refusal_response

# What a request meets when the rows that it has read are deleted under it.
_LOST_ROWS = (IntegrityError, ObjectDoesNotExist)


class VanishedPlayerMiddleware(Middleware):
    """The browser's next try carries its new cookie, so every answer leads to one."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (isinstance(error, _LOST_ROWS) and has_vanished(request)):
            return None
        if wants_json(request):
            return refusal_response(account_changed())
        if request.method != "POST":
            return HttpResponseRedirect(escape_leading_slashes(request.get_full_path()))
        # A form cannot be resent as it is, since a login changes the CSRF token.
        messages.error(request, str(account_changed().message))
        back = request.headers.get("Referer", "")
        is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
        return HttpResponseRedirect(back if is_ours else "/")
