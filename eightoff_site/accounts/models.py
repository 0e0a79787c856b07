from __future__ import annotations

from typing import ClassVar

from django.contrib.auth import models as auth
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from eightoff_site.accounts import usernames

NAME_TAKEN = _("That username is taken.")


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(username__iexact=username)


class User(auth.AbstractUser):
    """An account. A banned one is inactive."""

    username = models.CharField(
        _("username"),
        max_length=usernames.MAX_LENGTH,
        unique=True,
        validators=usernames.VALIDATORS,
        error_messages={"unique": NAME_TAKEN},
    )

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"), name="username_in_any_case", violation_error_message=NAME_TAKEN
            )
        ]
        # Each leaderboard asks who is banned.
        indexes = [models.Index(fields=["id"], condition=models.Q(is_active=False), name="banned")]
