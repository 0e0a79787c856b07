"""Where this site departs from allauth's defaults."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.core.ratelimit import respond_429
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from eightoff_site.accounts import invitations, signup, usernames
from eightoff_site.accounts.models import User
from eightoff_site.languages.choice import AUTOMATIC, setting_of
from eightoff_site.ops import mail
from games.core import site_settings
from games.core.origin import own_origin
from games.models.site import DEFAULT_NAME
from games.moderation.actions import renames


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That username and password do not match."),
        "enter_current_password": _("That is not your current password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.may_sign_up(request) or signup.made_in_this_browser(request).exists()

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # The password is hashed first, since on SQLite every move waits for a transaction.
        super().save_user(request, user, form, commit=False)
        user.signup_browser = signup.mark_of_browser(request)
        with transaction.atomic():
            invitations.take_a_place(request)
            user.save()
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        account = User(username=username)
        try:
            account.clean_fields(exclude=["password"])
        except ValidationError as error:
            raise ValidationError(error.messages) from None
        return account.username

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """allauth leaves case to the database, and SQLite knows only that of A to Z."""
        if account := _account_called(credentials.get("username", "")):
            credentials["username"] = account.username
        return super().authenticate(request, **credentials)

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError:
            raise ImmediateHttpResponse(respond_429(request)) from None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """Guesses count against the password's hash, so a new one lifts the lock, whoever sets it.

        allauth's own key includes the Host header, whose port a client can vary at will. The
        method is private, but no setting changes the key: see tests/accounts/test_passwords.py.
        """
        name = credentials.get("username", "")
        account = _account_called(name)
        return (account and account.password) or usernames.folded(name)

    def set_password(self, user: User, password: str) -> None:
        """allauth saves the whole row, which would lift a ban that came during the hashing."""
        user.set_password(password)
        user.save(update_fields=["password"])

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *arguments: Any,
        **keywords: Any,
    ) -> None:
        """The news that a guest's games have come along already says that the login worked."""
        is_greeting = message_template == "account/messages/logged_in.txt"
        if not (is_greeting and messages.get_messages(request)):
            super().add_message(request, level, message_template, *arguments, **keywords)

    def format_email_subject(self, subject: str) -> str:
        name = site_settings.read().name
        return subject if name == DEFAULT_NAME else f"[{name}] {subject}"

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """In the account's language if it has one: whoever asks for a reset is not logged in."""
        setting = setting_of(getattr(context.get("user"), "player", None))
        language = translation.get_language() if setting == AUTOMATIC else setting
        context = {**context, "about_url": own_origin(self.request) + reverse("about")}
        with translation.override(language), mail.noting_the_outcome():
            super().send_mail(template_prefix, email, context)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_reset_password_from_key_url(self, key: str) -> str:
        url: str = super().get_reset_password_from_key_url(key)
        return own_origin(self.request) + urlsplit(url).path


def _account_called(name: str) -> User | None:
    """Someone whom an admin renamed knows only their old name. It works until it is taken."""
    if account := User.objects.named(name).first():
        return account
    wanted = usernames.folded(name)
    renamed = [user for before, user in renames() if usernames.folded(before) == wanted]
    return User.objects.filter(pk__in=renamed[:1]).first()
