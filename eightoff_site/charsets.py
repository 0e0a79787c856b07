"""Reading every form as UTF-8, which is what the site's pages send."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from eightoff_site.middleware import Middleware


class Utf8Middleware(Middleware):
    """Django would use any codec that a request names, and some yield no text that can be saved."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        request.encoding = "utf-8"
        return self.get_response(request)
