from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string

from .player import Player

SLUG_PATTERN = "[a-z0-9_-]{1,40}"
TOKEN_PATTERN = "[A-Za-z0-9]{16}"
NAME_LENGTH = 40
NOTICE_LENGTH = 500


def new_token() -> str:
    return get_random_string(16)  # 95 bits


class Club(models.Model):
    """Accounts that see each other's results. Only games.clubs.changes changes one."""

    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.CharField(max_length=40, unique=True)
    token = models.CharField(max_length=16, unique=True, default=new_token)  # of the invite link
    created_at = models.DateTimeField(default=timezone.now)
    notice = models.CharField(max_length=NOTICE_LENGTH, blank=True, default="", db_default="")

    class Meta:
        default_permissions = ["view", "change", "delete"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.slug}"

    @property
    def invite_url(self) -> str:
        return f"/clubs/join/{self.token}"


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    is_owner = models.BooleanField(default=False)  # see games.clubs.roster for who stands in

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="one_membership"),
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(is_owner=True), name="one_club_owner"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"
