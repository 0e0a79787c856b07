from django.db import models

from .game import Game


class RatedGame(models.Model):
    """What one game did to its player's rating. games.core.ratings fills it in once it is final."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    place = models.PositiveIntegerField(null=True, blank=True)  # among its player's, from 1
    # The player's rating after the game.
    rating = models.FloatField(null=True, blank=True)
    deviation = models.FloatField(null=True, blank=True)
    change = models.SmallIntegerField(null=True, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.game_id
