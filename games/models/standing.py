from django.db import models

from .player import Player


class PeriodTotal(models.Model):
    """A player's points in a week or a month. games.daily.totals works it out from their games."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="totals", db_index=False)
    period = models.CharField(max_length=8)  # "2027-W10" or "2027-03"
    points = models.PositiveIntegerField()
    days = models.PositiveSmallIntegerField()  # how many were added up

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "period"], name="one_total")]
        indexes = [models.Index(fields=["period", "-points", "player"], name="total_by_rank")]

    def __str__(self) -> str:
        return f"{self.period}: {self.points}"
