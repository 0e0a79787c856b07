"""Telling the browser who it is, and nothing that is out of date.

Tabs share their cookies, and answers come in any order. So the session's cookie is sent only when
this very request has changed or renewed it. Django would also clear one that names no session,
and with it the login that another tab has just made.
"""

from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from eightoff_site.http.errors import wants_json
from eightoff_site.http.repeats import is_fixed_page
from games.core.players import note_visit
from games.core.refusal import account_changed
from games.core.responses import refusal_response
from games.core.sessions import SessionStore, session_of
from games.core.side_writes import on_the_side


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore.named_by(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        """Refuse an API POST whose cookie was just replaced. Its retry will have the new one."""
        is_api_post = request.method == "POST" and wants_json(request)
        if is_api_post and session_of(request).was_just_replaced:
            return refusal_response(account_changed())
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = session_of(request)
        if is_fixed_page(request.path) or not hasattr(request, "user"):
            return response
        patch_vary_headers(response, ["Cookie"])
        is_current = response.status_code < 500 and not session.was_just_replaced
        if is_current and (session.logged_out or (session.modified and not session.is_empty())):
            with session.storing():
                pass
        if session.stored_key != session.sent_key or (is_current and _renew(request)):
            _set_cookie(response, "sessionid", session.stored_key, httponly=True)
            _name_account(response, session)
        elif not is_current:
            _keep_csrf_cookie(request, response)
        elif session.get(SESSION_KEY, "") != request.COOKIES.get(_name("account"), ""):
            _name_account(response, session)
        return response


def note_logout(request: HttpRequest, **signal: Any) -> None:
    session_of(request).logged_out = True


def _renew(request: HttpRequest) -> bool:
    """Once a day, and whenever the browser has the session under another cookie's name."""
    session = session_of(request)
    if session.is_due_for_renewal:
        with on_the_side():
            note_visit(request)
            with session.storing():
                session.renew()
            return True
    return session.session_key not in (None, request.COOKIES.get(_name("sessionid")))


def _name_account(response: HttpResponse, session: SessionStore) -> None:
    """For scripts, which keep one account's games from the next. It proves nothing."""
    _set_cookie(response, "account", session.get(SESSION_KEY))


def _keep_csrf_cookie(request: HttpRequest, response: HttpResponse) -> None:
    """Leave the browser's CSRF cookie as it is, if it has one.

    A login changes that cookie. A failed login must not, and the late answer to an older request
    must not change it back.
    """
    if _name("csrftoken") in request.COOKIES:
        response.cookies.pop(_name("csrftoken"), None)


def _set_cookie(
    response: HttpResponse, usual: str, value: str | None, *, httponly: bool = False
) -> None:
    age, secure = settings.SESSION_COOKIE_AGE if value else 0, settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        _name(usual), value or "", age, secure=secure, httponly=httponly, samesite="Lax"
    )


def _name(usual: str) -> str:
    name: str = settings.COOKIE_NAMES[usual]
    return name
