from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.engine import Rules

from .deal import Deal
from .game import Game
from .player import Player

RACE_ID_PATTERN = "[A-Za-z0-9]{12}"
RACE_TITLE_LENGTH = 50
USUAL_MINUTES = 15


def new_race_id() -> str:
    return get_random_string(12)  # 71 bits


class Race(models.Model):
    """One round. Its status, host and places are derived from its times, seats and games."""

    id = models.CharField(primary_key=True, max_length=12, default=new_race_id, editable=False)
    difficulty = models.CharField(max_length=6, choices=Deal.Difficulty, blank=True)
    cells = models.PositiveSmallIntegerField()
    any_card = models.BooleanField()
    public = models.BooleanField()
    title = models.CharField(max_length=RACE_TITLE_LENGTH, blank=True)
    minutes = models.PositiveSmallIntegerField(default=USUAL_MINUTES)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)  # null if open-ended
    round = models.PositiveIntegerField(default=1)
    rated = models.BooleanField(default=False)  # "Race now" found it, and nobody hosts it
    # The id of the race in which the second of its two players waited. That id now leads here.
    absorbed = models.CharField(max_length=12, blank=True, db_index=True)

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    starts_at = models.DateTimeField(null=True, blank=True)  # when the countdown ends
    # A lobby's expiry, and then the time limit, or the moment at which the host ended the round.
    closes_at = models.DateTimeField(db_index=True)
    # Null until a racer or a computer needs the cards, so that there is no card to give away.
    deal = models.ForeignKey(Deal, models.SET_NULL, null=True, blank=True, related_name="+")

    series = models.CharField(max_length=12, db_index=True)  # the id of its first round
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

    @property
    def link(self) -> str:
        """The address that all of its series share. It outlives any one lobby."""
        return f"/races/{self.series}"

    @property
    def time_limit(self) -> timedelta:
        return timedelta(minutes=self.minutes)

    @property
    def is_last_round(self) -> bool:
        return self.round == self.rounds

    def has_expired(self, now: datetime) -> bool:
        return self.starts_at is None and now >= self.closes_at


class RaceSeat(models.Model):
    """One player's place in a race's lobby, and then their game. A computer has only its script."""

    class Role(models.TextChoices):
        RACING = "racing"
        HOSTING = "hosting"  # without racing, as a teacher does
        AWAY = "away"  # was not there for the start, and so only watches
        WAITING = "waiting"  # came after the start, and has a seat in the next round
        REMOVED = "removed"  # kept, so that they cannot join again
        COMPUTER = "computer"

    race = models.ForeignKey(Race, models.CASCADE, related_name="seats")
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="race_seats"
    )
    role = models.CharField(max_length=8, choices=Role, default=Role.RACING)
    is_founder = models.BooleanField(default=False)  # first in line to be the host
    seen_at = models.DateTimeField(default=timezone.now)  # when they last had the race open
    game = models.OneToOneField(Game, models.CASCADE, null=True, blank=True, related_name="+")

    computer = models.PositiveSmallIntegerField(null=True, blank=True)  # its level
    script = models.TextField(blank=True)  # a computer's whole game: see games.races.computers
    # In a rated race, the racer's rating on coming to it.
    rating = models.FloatField(null=True, blank=True)
    deviation = models.FloatField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [
            # Two who have raced may prove to be one at a login. Both places then stand.
            models.UniqueConstraint(
                fields=["race", "player"], condition=Q(game=None), name="one_seat_in_a_lobby"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.race_id}: {self.player_id or self.computer}"
