from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.engine import Rules

from .deal import Deal
from .game import Game
from .player import Player

RACE_ID_PATTERN = "[A-Za-z0-9]{12}"


def new_race_id() -> str:
    return get_random_string(12)  # 71 bits


class Race(models.Model):
    """Its status, host and places are derived from these times, its seats and their games."""

    id = models.CharField(primary_key=True, max_length=12, default=new_race_id, editable=False)
    difficulty = models.CharField(max_length=6, choices=Deal.Difficulty, blank=True)
    cells = models.PositiveSmallIntegerField()
    any_card = models.BooleanField()
    public = models.BooleanField()

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    starts_at = models.DateTimeField(null=True, blank=True)  # when the countdown ends
    closes_at = models.DateTimeField(db_index=True)  # a lobby's expiry, and then the time limit
    # Null until a racer asks for the cards, so that there is no card to give away.
    deal = models.ForeignKey(Deal, models.SET_NULL, null=True, blank=True, related_name="+")

    series = models.CharField(max_length=12, db_index=True)  # the id of the first of its rematches
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return f"/races/{self.id}"

    @property
    def rules(self) -> Rules:
        return Rules(self.cells, self.any_card)

    def has_expired(self, now: datetime) -> bool:
        return self.starts_at is None and now >= self.closes_at


class RaceSeat(models.Model):
    """One player's place in a race's lobby, and then their game."""

    class Role(models.TextChoices):
        RACING = "racing"
        HOSTING = "hosting"  # without racing, as a teacher does
        AWAY = "away"  # was not there for the start, and so only watches
        REMOVED = "removed"  # kept, so that they cannot join again

    race = models.ForeignKey(Race, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.CASCADE, related_name="race_seats")
    role = models.CharField(max_length=7, choices=Role, default=Role.RACING)
    is_founder = models.BooleanField(default=False)  # first in line to be the host
    seen_at = models.DateTimeField(default=timezone.now)  # in the lobby
    game = models.OneToOneField(Game, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [
            # Two who have raced may prove to be one at a login. Both places then stand.
            models.UniqueConstraint(
                fields=["race", "player"], condition=Q(game=None), name="one_seat_in_a_lobby"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.race_id}: {self.player_id}"
