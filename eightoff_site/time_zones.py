"""Showing each player dates in their own time zone, which their browser puts in a cookie."""

from functools import cache
from urllib.parse import unquote
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone

from eightoff_site.middleware import Middleware

_known_zones = cache(available_timezones)


class TimeZoneMiddleware(Middleware):
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        zone = unquote(request.COOKIES.get("tz", ""))
        with timezone.override(zone if zone and zone in _known_zones() else "UTC"):
            return self.get_response(request)
