"""What makes the ladder's lists quick. Rungs themselves are worked out from games."""

from django.db import models

from .game import Game
from .player import Player


class LadderEntry(models.Model):
    """An account's line in one list. It is written afresh from their games, never added to."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    period = models.CharField(max_length=7)  # "now", "ever", or a month such as "2027-01"
    rung = models.PositiveIntegerField()
    reached_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "period"], name="one_entry_in_a_list"),
        ]
        indexes = [
            models.Index(fields=["period", "-rung", "reached_at", "player"], name="ladder_list"),
        ]

    def __str__(self) -> str:
        return f"{self.period}: {self.rung}"


class PendingRung(models.Model):
    """A ladder game whose result the lists do not have yet. It is stored with the game's deal."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    # Copies from the game, so that looking through every open game needs no join.
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    rung = models.PositiveIntegerField(db_index=True)
    board = models.CharField(max_length=80)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.game_id
