"""Surviving a form that is sent twice, by a double click or after its answer was lost.

The browser shows only the second answer. So the second request waits for the first, and if that
logged in, logged out or otherwise changed the session, it is given the same answer. Run again, it
would find its session gone, its username taken or its password changed.
"""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.utils.crypto import salted_hmac

from eightoff_site.http.errors import wants_json
from eightoff_site.http.middleware import Middleware
from games.core.players import GUEST_KEY

_REMEMBERED_SECONDS = 60
_WAIT_SECONDS, _POLL_SECONDS = 30, 0.05
# Its holder keeps extending the lock, so that of a process which has died is soon free.
_LOCK_SECONDS = 2


class ResubmissionMiddleware(Middleware):
    """Goes before the session's and CSRF's middleware, so that an answer holds their cookies."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        is_form = request.method == "POST" and not wants_json(request)
        if not (is_form and settings.CSRF_COOKIE_NAME in request.COOKIES):
            return self.get_response(request)
        key = _key(request, request.COOKIES)
        with _one_at_a_time(key):
            response: HttpResponseBase | None = cache.get(key)
            if response is None:
                response = self.get_response(request)
                _remember(key, request, response)
        return response


def _key(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    """The cookies tie an answer to one browser. A form may hold a password, hence the HMAC."""
    names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
    browser = [cookies.get(name, "") for name in names]
    form = repr((browser, request.get_full_path(), request.body))
    return f"form:{salted_hmac(__name__, form, algorithm='sha256').hexdigest()}"


def _remember(key: str, request: HttpRequest, response: HttpResponseBase) -> None:
    cookies = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
    session = settings.SESSION_COOKIE_NAME
    changed = cookies.get(session, "") != request.COOKIES.get(session, "")
    # A form that only made a guest, such as Start, may be meant again.
    if changed and isinstance(response, HttpResponseRedirect) and GUEST_KEY not in request.session:
        # A second click may also come once the new cookies have arrived, but not the next page.
        cache.set_many(dict.fromkeys((key, _key(request, cookies)), response), _REMEMBERED_SECONDS)


@contextmanager
def _one_at_a_time(key: str) -> Iterator[None]:
    lock, done = f"{key}:lock", threading.Event()

    def hold() -> None:
        while not done.wait(_LOCK_SECONDS / 4):
            cache.touch(lock, _LOCK_SECONDS)

    for _ in range(int(_WAIT_SECONDS / _POLL_SECONDS)):
        if cache.add(lock, True, _LOCK_SECONDS):
            break
        time.sleep(_POLL_SECONDS)
    threading.Thread(target=hold, daemon=True).start()
    try:
        yield
    finally:
        done.set()
        cache.delete(lock)
