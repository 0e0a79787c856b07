from django.db import models
from django.utils import timezone

from .game import Game


class Review(models.Model):
    """What the solver found in a final game. A final game never changes, so neither does this."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    findings = models.JSONField()  # see games.analysis.review_findings
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.game_id
