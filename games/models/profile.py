from django.db import models

from .player import Player


class Profile(models.Model):
    """What an account has chosen to show on its profile. With no row, it has chosen nothing."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    shows_history = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.player)
