from django.db import models
from django.db.models import Q
from django.utils import timezone

from .game import Game


class Review(models.Model):
    """What the solver found in a final game. It changes only if the search ran out of time."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    findings = models.JSONField()  # see games.analysis.review_findings
    created_at = models.DateTimeField(default=timezone.now)
    # How many longer searches it may yet be given. None are left once everything is proved.
    retries = models.PositiveSmallIntegerField(default=2, db_default=2)

    class Meta:
        indexes = [
            models.Index(
                fields=["created_at"], condition=Q(retries__gt=0), name="review_unfinished"
            )
        ]

    def __str__(self) -> str:
        return self.game_id
