from __future__ import annotations

import secrets
from collections.abc import Collection, Iterator
from hashlib import sha256
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from eightoff_site.accounts import usernames

NAME_TAKEN = _("That username is taken.")
_NAME_KEYS = {
    "folded_name": usernames.folded,
    "look": usernames.look,
    "folded_look": usernames.folded_look,
}


class NameKey(models.TextField):  # type: ignore[type-arg]
    """A column that is worked out from the username whenever the row is written."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = _NAME_KEYS[self.name](model_instance.username)
        setattr(model_instance, self.name, key)
        return key


class UserManager(auth.UserManager["User"]):
    def named(self, name: str) -> models.QuerySet[User]:
        """The account of that name in any case, if there is one."""
        return self.filter(folded_name=usernames.folded(name))

    def with_name_holding(self, text: str) -> models.QuerySet[User]:
        return self.filter(folded_name__contains=usernames.folded(text))

    def get_by_natural_key(self, username: str | None) -> User:
        return self.named(username or "").get()

    def create_superuser(self, username: str, *args: Any, **fields: Any) -> User:
        """`createsuperuser` asks only whether the very name is taken."""
        User(username=username).check_name_is_free()
        return super().create_superuser(username, *args, **fields)


class User(auth.AbstractUser):
    """An account. A banned one is inactive."""

    username = models.CharField(
        _("username"),
        max_length=usernames.MAX_LENGTH,
        unique=True,
        validators=[usernames.validate],
        error_messages={"unique": NAME_TAKEN},
    )
    folded_name = NameKey(default="", editable=False, db_index=True)
    look = NameKey(default="", editable=False)
    folded_look = NameKey(default="", editable=False)
    # Above 0 for an account that looked like an older one before that was refused.
    twin = models.PositiveIntegerField(default=0, editable=False)
    # A session is good only while this is what it was at the login.
    times_banned = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    # It has declared itself a program, which is for good.
    is_bot = models.BooleanField(default=False, db_default=False, editable=False)
    # Tells a sign-up that is sent again from another person's. See signup.mark_of_browser.
    signup_browser = models.CharField(max_length=64, default="", db_default="", editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"), name="username_in_any_case", violation_error_message=NAME_TAKEN
            ),
            models.UniqueConstraint(fields=["look", "twin"], name="username_by_look"),
            models.UniqueConstraint(fields=["folded_look", "twin"], name="username_by_folded_look"),
        ]
        # Each leaderboard asks whom to leave out.
        indexes = [
            models.Index(
                fields=["id"], condition=Q(is_active=False) | Q(is_bot=True), name="unranked"
            )
        ]

    def save(self, **options: Any) -> None:
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], *_NAME_KEYS]
        super().save(**options)

    @property
    def seal(self) -> str:
        """Changes with each new password and each ban, however they come, and so ends tokens."""
        return sha256(f"{self.password}:{self.times_banned}".encode()).hexdigest()

    def check_password(self, raw_password: str) -> bool:
        """Django may store a stronger hash of the same password, which must end no token."""
        old_seal, is_right = self.seal, super().check_password(raw_password)
        if self.seal != old_seal:
            self.tokens.filter(seal=old_seal).update(seal=self.seal)
        return is_right

    def get_session_auth_hash(self) -> str:
        return self._since_last_ban(super().get_session_auth_hash())

    def get_session_auth_fallback_hash(self) -> Iterator[str]:
        return map(self._since_last_ban, super().get_session_auth_fallback_hash())

    def _since_last_ban(self, session_hash: str) -> str:
        """An account that was never banned keeps Django's hash, which its stored sessions hold."""
        return f"{session_hash}:{self.times_banned}" if self.times_banned else session_hash

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        self.username = usernames.normalised(self.username)
        super().clean_fields(exclude)
        is_unchanged = self.pk and User.objects.filter(pk=self.pk, username=self.username).exists()
        if not (is_unchanged or "username" in (exclude or ())):
            try:
                self.check_name_is_free()
            except ValidationError as error:
                raise ValidationError({"username": error}) from None

    def check_name_is_free(self) -> None:
        name = self.username
        if usernames.is_reserved(name):
            message = _("That is what the site calls players who have no name. Choose another.")
            raise ValidationError(message)
        if User.objects.named(name).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_TAKEN)
        alike = Q(look=usernames.look(name)) | Q(folded_look=usernames.folded_look(name))
        if User.objects.filter(alike).exclude(pk=self.pk).exists():
            raise ValidationError(_("That looks too much like another player’s username."))


def new_token() -> str:
    return secrets.token_hex(12)


class Invitation(models.Model):
    """A link that lets some people sign up while the site is by invitation."""

    token = models.CharField(max_length=24, unique=True, default=new_token, editable=False)
    note = models.CharField(max_length=100)
    places = models.PositiveIntegerField(default=1)  # how many more may use it
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.note

    def get_absolute_url(self) -> str:
        return reverse("account_invitation", args=[self.token])
