from __future__ import annotations

from django.db import models
from django.db.models import Q
from django.utils import timezone

from .deal import Deal
from .game import Game, new_game_id
from .player import Player

CHALLENGE = "challenge"  # the kind of game. Its `terms` are the challenge's id.


class Challenge(models.Model):
    """A deal that one player has passed on. Anyone who knows its id may play it."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    in_clubs = models.BooleanField(default=True)  # false if it was made for one player

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return f"/challenges/{self.id}"


class ChallengeEntry(models.Model):
    """A player's one game in a challenge's table: the game that was sent, or a first attempt."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="challenge_entries")
    game = models.ForeignKey(Game, models.CASCADE, related_name="challenge_entries")
    is_sender = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["challenge", "player"], name="one_entry_a_player"),
            models.UniqueConstraint(
                fields=["game"], condition=Q(is_sender=True), name="one_challenge_a_game"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.challenge_id}: {self.game_id}"


class ChallengeNotice(models.Model):
    """Word to a player of an entry: a challenge sent to them, or an answer to theirs.

    It is stored before the entry's game ends and is due once that is final, so no crash loses it.
    """

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="challenge_notices", db_index=False
    )
    entry = models.ForeignKey(ChallengeEntry, models.CASCADE, related_name="notices")
    seen = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "entry"], name="one_notice")]
        indexes = [models.Index(fields=["player"], condition=Q(seen=False), name="notice_unseen")]

    def __str__(self) -> str:
        return str(self.entry)
