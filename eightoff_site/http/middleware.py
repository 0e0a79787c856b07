"""The base of the site's middleware, and those that set how a request is read."""

from collections.abc import Callable
from functools import cache
from urllib.parse import unquote
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone

_known_zones = cache(available_timezones)


class Middleware:
    """Synchronous on purpose: Django then runs the whole chain in one visit to a thread."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response


class Utf8Middleware(Middleware):
    """Reads every form as UTF-8, which is what the site's pages send.

    Django would use any codec that a request names, and some yield no text that can be saved.
    """

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        request.encoding = "utf-8"
        return self.get_response(request)


class TimeZoneMiddleware(Middleware):
    """Shows each player dates in their own time zone, which their browser puts in a cookie."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        zone = unquote(request.COOKIES.get("tz", ""))
        with timezone.override(zone if zone and zone in _known_zones() else "UTC"):
            return self.get_response(request)
