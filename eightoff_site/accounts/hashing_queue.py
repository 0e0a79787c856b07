"""Letting a whole class log in at once.

Hashing a password keeps a core busy for a good part of a second. A hundred at a time would starve
moves, use up the database's connections, and outlast the locks on the login limits.
"""

import os
import threading

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse

from eightoff_site.http.errors import bare_page
from eightoff_site.http.middleware import Middleware

_FORMS = ("account_login", "account_signup")
_WAIT_SECONDS = 240  # enough for a class on one slow core, and less than a browser waits
_places = threading.Semaphore(min(os.cpu_count() or 1, 8))


class HashingQueueMiddleware(Middleware):
    """Goes before the session's middleware, so that a waiting form holds no connection."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.method != "POST" or request.path not in map(reverse, _FORMS):
            return self.get_response(request)
        if not _places.acquire(timeout=_WAIT_SECONDS):
            return bare_page(429)
        try:
            return self.get_response(request)
        finally:
            _places.release()
