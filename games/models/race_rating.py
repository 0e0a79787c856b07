from django.db import models
from django.db.models import Q

from .player import Player
from .rating import RatedGame


class RatedRace(RatedGame):
    """A game in a race that "Race now" found, from when both racers have the cards."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="rated_races", db_index=False)
    # As they were when the two were paired, so that a void or a login can count this game again.
    opponent_rating = models.FloatField()
    opponent_deviation = models.FloatField()
    won = models.BooleanField(null=True)  # null until the game is final and has been judged

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player", "place"], name="rated_race_by_place"),
            models.Index(fields=["game"], condition=Q(place=None), name="rated_race_waiting"),
        ]


class ListedRacer(models.Model):
    """A race rating that is no longer provisional. It is a copy, kept for the list of the best."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    rating = models.IntegerField(db_index=True)
    races = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.player_id}: {self.rating}"
