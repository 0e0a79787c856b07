from django.db import models

from .game import Game

NOTE_LENGTH = 200


class Star(models.Model):
    """A game that its player wants to find again. It goes wherever the game goes."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="star")
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)  # nobody else is shown it

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.game_id
