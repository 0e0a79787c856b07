from typing import Any

from allauth.account import forms as allauth
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from eightoff_site.accounts.models import NAME_TAKEN, User

_PASSWORD_HELP = _("At least 8 characters, and not a common one.")
_EMAIL_HELP = _("Only for resetting a forgotten password. No other player sees it.")
_EMAIL_LENGTH = 254
_AS_TYPED = {"autocapitalize": "none", "spellcheck": "false"}


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs |= _AS_TYPED


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs |= _AS_TYPED
        self.fields["username"].help_text = _("Letters and digits. Leaderboards show it.")
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].label = _("Password again")
        if settings.CAN_SEND_MAIL:
            self.fields["email"] = _email_field(_("Email (optional)"))
        else:
            del self.fields["email"]

    def save(self, request: HttpRequest) -> User:
        try:
            user: User = super().save(request)
        except IntegrityError:  # someone took the name since it was checked
            raise forms.ValidationError(NAME_TAKEN) from None
        return user


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["oldpassword"].label = _("Current password")
        _word_new_password(self)


class ResetForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """allauth finds only addresses that were stored in lower case."""
        typed: str = super().clean_email()
        alike = User.objects.filter(is_active=True, email__iexact=typed)
        # The link goes to the typed address, and a database may take two different letters for one.
        self.users = [user for user in alike if user.email.lower() == typed.lower()]
        return typed


class NewPasswordForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word_new_password(self)


class ConfirmForm(forms.Form):
    """Asks for the password again, since a browser may have been left logged in."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your current password."))


class EmailForm(ConfirmForm):
    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(user, *args, initial={"email": user.email}, **kwargs)
        self.fields = {"email": _email_field(_("Email")), **self.fields}

    @transaction.atomic
    def save(self) -> None:
        self.user.email = self.cleaned_data["email"].lower()
        self.user.save(update_fields=["email"])
        # allauth keeps a copy, and would go on sending reset links to it.
        EmailAddress.objects.filter(user=self.user).delete()


def _email_field(label: Any) -> forms.EmailField:
    return forms.EmailField(
        label=label,
        required=False,
        max_length=_EMAIL_LENGTH,
        help_text=_EMAIL_HELP,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


def _word_new_password(form: forms.Form) -> None:
    form.fields["password1"].label = _("New password")
    form.fields["password1"].help_text = _PASSWORD_HELP
    form.fields["password2"].label = _("New password again")
