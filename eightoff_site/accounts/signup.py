"""Signing up, and getting back in without the password."""

import hashlib
import logging
from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from eightoff_site.accounts.invitations import NotInvited
from eightoff_site.accounts.models import User
from games.core.players import current_player

logger = logging.getLogger(__name__)


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> Any:
        guest = current_player(self.request)
        games = guest.games.played().count() if guest else 0
        return super().get_context_data(games=games, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """A sign-up whose answer never came is finished by sending it again."""
        name, password = request.POST.get("username", "").strip(), request.POST.get("password1", "")
        is_again = (User.objects.named(name) & made_in_this_browser(request)).exists()
        user = is_again and get_adapter().authenticate(request, username=name, password=password)
        if user:
            return perform_login(request, user, redirect_url=self.get_success_url(), signup=True)
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except ValidationError as error:
            form.add_error("username", error)
            return self.form_invalid(form)
        except NotInvited:  # someone took the last place since it was checked
            return self.closed()


class ResetView(allauth.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except OSError as error:  # SMTP's errors too
            logger.error("A reset mail could not be sent (%s). Check EMAIL_URL.", error)
            form.add_error(None, _("The mail could not be sent. Please try again later."))
            response = self.form_invalid(form)
            response.status_code = 503
            return response


def mark_of_browser(request: HttpRequest) -> str:
    """It comes from the cookies, which change once a login's answer reaches the browser."""
    names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
    secret, session = (request.COOKIES.get(name, "") for name in names)
    return hashlib.sha256(f"{secret} {session}".encode()).hexdigest() if secret else ""


def made_in_this_browser(request: HttpRequest) -> QuerySet[User]:
    mark = mark_of_browser(request)
    return User.objects.filter(signup_browser=mark) if mark else User.objects.none()


def ask_for_reset(request: HttpRequest) -> HttpResponse:
    return _if_mail_can_be_sent(request, ResetView.as_view())


def reset_sent(request: HttpRequest) -> HttpResponse:
    return _if_mail_can_be_sent(request, allauth.password_reset_done)


def _if_mail_can_be_sent(request: HttpRequest, view: Any) -> HttpResponse:
    if not settings.CAN_SEND_MAIL:
        return render(request, "account/password_reset_by_admin.html")
    response: HttpResponse = view(request)
    return response
