from typing import Self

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

    def is_run_by(self, player: Player | None) -> bool:
        first = Membership.objects.filter(club=self).present().in_order().first()
        return first is not None and player is not None and first.player_id == player.pk


class MembershipQuerySet(models.QuerySet["Membership"]):
    def present(self) -> Self:
        """Those of players who are not banned."""
        return self.filter(player__user__is_active=True)

    def in_order(self) -> Self:
        """The owner, and then the longest-standing. The first who is present runs the club."""
        return self.order_by("-is_owner", "joined_at", "id")


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    is_owner = models.BooleanField(default=False)

    objects = MembershipQuerySet.as_manager()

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
