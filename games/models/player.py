from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

GUEST_NAME_LENGTH = 30


class Player(models.Model):
    """Whoever owns games: an account, or a guest whom only a session remembers."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="player"
    )
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)  # to within a day
    preferences = models.JSONField(default=dict, blank=True)
    anonymous = models.BooleanField(default=False)  # keeps the name off leaderboards
    guest_name = models.CharField(
        max_length=GUEST_NAME_LENGTH, blank=True, default="", db_default=""
    )

    def __str__(self) -> str:
        return self.user.username if self.user else _("Guest %(number)s") % {"number": self.pk}

    @property
    def is_guest(self) -> bool:
        return self.user_id is None

    @property
    def wants_autoplay(self) -> bool:
        return self.preferences.get("autoplay") is not False
