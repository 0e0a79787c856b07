"""Tournaments. Points are worked out from games: see games.tournaments.totals."""

from __future__ import annotations

from typing import Literal, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from .club import Club
from .deal import Deal
from .game import Game, new_game_id
from .player import Player

TOURNAMENT = "tournament"  # the kind of game
TITLE_LENGTH = 60


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def unfinished(self) -> Self:
        """Those that are waiting or open."""
        return self.filter(cancelled=False, ends_at__gt=timezone.now())

    def finished(self) -> Self:
        """Those that ran to their end."""
        return self.filter(cancelled=False, ends_at__lte=timezone.now())


class Tournament(models.Model):
    """Secret deals for a club's members, or with no club, for anyone who knows the id."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    title = models.CharField(max_length=TITLE_LENGTH)
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="tournaments")
    deal_count = models.PositiveSmallIntegerField()
    difficulty = models.CharField(max_length=6, choices=Deal.Difficulty, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField(db_index=True)
    cancelled = models.BooleanField(default=False)
    # When a weekly tournament ends, the next is made, and this flag moves to that one.
    weekly = models.BooleanField(default=False)
    zone = models.CharField(max_length=64, default="UTC")  # whose clock the next one keeps to

    objects = TournamentQuerySet.as_manager()

    class Meta:
        default_permissions = ["delete"]  # which lets an admin cancel one
        indexes = [
            models.Index(fields=["ends_at"], condition=Q(weekly=True), name="tournament_weekly"),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"/tournaments/{self.id}"

    @property
    def status(self) -> Literal["waiting", "open", "over"]:
        now = timezone.now()
        if self.cancelled or now >= self.ends_at:
            return "over"
        return "open" if now >= self.starts_at else "waiting"


class TournamentDeal(models.Model):
    """The cards of one of a tournament's deals. The first entrant to reach it draws them."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_tournament_deal"),
        ]

    def __str__(self) -> str:
        return f"{self.tournament_id}: {self.number}"


class TournamentEntry(models.Model):
    """A player's line in the table. Its figures are written afresh from their games."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="tournament_entries", db_index=False
    )
    points = models.PositiveIntegerField(default=0)
    won = models.PositiveSmallIntegerField(default=0)
    played = models.PositiveSmallIntegerField(default=0)  # final games
    clock_ms = models.PositiveBigIntegerField(default=0)  # of the games that scored

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "tournament"], name="one_tournament_entry"),
        ]
        indexes = [
            models.Index(
                fields=["tournament", "-points", "clock_ms", "player"], name="tournament_table"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.tournament_id}: {self.points}"


class TournamentAttempt(models.Model):
    """An entrant's one game of a deal."""

    game = models.OneToOneField(
        Game, models.CASCADE, primary_key=True, related_name="tournament_attempt"
    )
    entry = models.ForeignKey(
        TournamentEntry, models.CASCADE, related_name="attempts", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    pending = models.BooleanField(default=True)  # the entry's figures have yet to take it in

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["entry", "number"], name="one_tournament_attempt"),
        ]
        indexes = [
            models.Index(fields=["entry"], condition=Q(pending=True), name="tournament_pending"),
        ]

    def __str__(self) -> str:
        return self.game_id
