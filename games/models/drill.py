from django.db import models
from django.db.models import Q

from .player import Player
from .study import Mistake


class Drill(models.Model):
    """How well a player knows one position. It is stored with their first answer to it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="drills", db_index=False)
    mistake = models.OneToOneField(Mistake, models.CASCADE, null=True, related_name="drill")
    board = models.CharField(max_length=80, blank=True)  # of an exercise that is no mistake

    showings = models.PositiveIntegerField(default=0)  # those that were answered
    right = models.PositiveIntegerField(default=0)
    first_at = models.DateTimeField()
    last_at = models.DateTimeField()
    due_at = models.DateTimeField()
    memory = models.JSONField()  # the scheduler's card: see games.coach.drills.schedule

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["player", "board"], condition=Q(mistake=None), name="one_drill_a_board"
            ),
        ]
        indexes = [models.Index(fields=["player", "due_at"], name="drill_by_due_date")]

    def __str__(self) -> str:
        return self.board or f"mistake {self.mistake_id}"
