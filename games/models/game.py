from __future__ import annotations

from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from games.engine import Position, pack, unpack

from .daily import DailyDeal
from .deal import Deal
from .player import Player

ID_PATTERN = "[A-Za-z0-9]{16}"
ABANDONED_AFTER = timedelta(days=30)
ORDINARY, DAILY = "ordinary", "daily"
# Filled as each kind of game registers itself with games.play.kinds.
KINDS_OUTSIDE_STATISTICS: set[str] = set()


def new_game_id() -> str:
    return get_random_string(16)  # 95 bits


class Status(models.TextChoices):
    PLAYING = "playing", _("In play")
    WON = "won", _("Won")
    LOST = "lost", _("Lost")


class Ending(models.TextChoices):
    WON = "won", _("All cards home")
    STUCK = "stuck", _("No moves left")
    RESIGNED = "resigned", _("Resigned")
    ABANDONED = "abandoned", _("Left for 30 days")
    CLOSED = "closed", _("The day closed")
    DROPPED = "dropped", _("Left without a move")
    MISSED = "missed", _("A wrong move")
    TIMED_OUT = "timed_out", _("Time ran out")


FINISHED = Q(started=True) & ~Q(status=Status.PLAYING)

_SCORES = Q(ranked=True, listed=True, status=Status.WON, assisted=False, void=False)
# Games that the standings' totals have yet to take in, or to let go.
UNTALLIED = (Q(tallied=False) & _SCORES) | (Q(tallied=True) & ~_SCORES)


def counted() -> Q:
    """The games that statistics count."""
    return FINISHED & Q(practice=False, void=False) & ~Q(kind__in=sorted(KINDS_OUTSIDE_STATISTICS))


class GameQuerySet(models.QuerySet["Game"]):
    def open(self) -> Self:
        return self.filter(final=False)

    def played(self) -> Self:
        """What a page means by "your 3 games": each that is started, and no puzzle."""
        return self.filter(started=True).exclude(kind__in=KINDS_OUTSIDE_STATISTICS)

    def finished(self) -> Self:
        """Games with a result. That includes a loss which its player may still undo."""
        return self.filter(FINISHED)

    def counted(self) -> Self:
        return self.filter(counted())


class Game(models.Model):
    """One player's game of one deal. Only games.play changes how it stands."""

    id = models.CharField(primary_key=True, max_length=16, default=new_game_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games", db_index=False)
    daily = models.ForeignKey(
        DailyDeal, models.PROTECT, null=True, blank=True, related_name="games"
    )
    kind = models.CharField(max_length=16, default=ORDINARY)  # see games.play.kinds
    # Text that the game's kind stores at the deal, so that a move needs no further query: a race's
    # id, say, or a puzzle's wins. It may be secret.
    terms = models.TextField(null=True, blank=True, editable=False)  # noqa: DJ001
    created_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True, blank=True)  # null if it ends only by neglect
    autoplay_at_deal = models.BooleanField(default=True)

    practice = models.BooleanField(default=False)
    ranked = models.BooleanField(default=False)  # the player's first attempt at an open daily
    listed = models.BooleanField(default=False)  # ranked, and an account's while its date was open
    void = models.BooleanField(default=False)
    void_reason = models.TextField(blank=True)
    screened = models.BooleanField(default=False)  # a ranked win that has been checked for flags
    tallied = models.BooleanField(default=False, db_default=False)  # see games.daily.totals

    # How the game stands. Replaying the events rebuilds all of this.
    version = models.PositiveIntegerField(default=0)
    board = models.CharField(max_length=80)
    cursor = models.PositiveIntegerField(default=0)  # steps that stand
    redoable = models.PositiveIntegerField(default=0)  # steps beyond the cursor
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    autoplay = models.BooleanField(default=True)
    light = models.BooleanField(default=False)
    assisted = models.BooleanField(default=False)
    started = models.BooleanField(default=False)
    status = models.CharField(max_length=7, choices=Status, default=Status.PLAYING)
    ending = models.CharField(max_length=9, choices=Ending, blank=True)
    final = models.BooleanField(default=False)
    ended_at = models.DateTimeField(null=True, blank=True)

    # The clock, which heartbeats drive between events.
    clock_ms = models.PositiveBigIntegerField(default=0)
    on_screen = models.BooleanField(default=True)
    touched_at = models.DateTimeField(default=timezone.now)

    objects = GameQuerySet.as_manager()

    _unpacked: tuple[str, Position] | None = None

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "daily"], condition=Q(ranked=True), name="one_ranked_attempt"
            ),
            models.CheckConstraint(
                condition=Q(ranked=False) | Q(daily__isnull=False), name="ranked_has_a_daily"
            ),
            models.CheckConstraint(
                condition=~Q(kind=DAILY) | Q(daily__isnull=False, closes_at__isnull=False),
                name="daily_has_a_closing_time",
            ),
        ]
        indexes = [
            models.Index(fields=["player", "created_at"], name="game_by_player"),
            # Holds all that the admin filters and counts by, so that a rare match reads no rows.
            models.Index(
                fields=[
                    *("created_at", "id", "player", "deal", "daily", "status", "final"),
                    *("started", "assisted", "practice", "ranked", "void", "kind"),
                ],
                name="game_by_date",
            ),
            models.Index(fields=["deal", "created_at"], name="game_by_deal"),
            models.Index(
                fields=["ended_at"],
                condition=Q(status="won", assisted=False, screened=False) & ~Q(kind=ORDINARY),
                name="game_unscreened",
            ),
            # Holds all that its list reads, or SQLite would rather scan the whole of game_by_date.
            models.Index(
                fields=["created_at", "id", "deal", "void"],
                condition=Q(void=True),
                name="game_void",
            ),
            models.Index(fields=["ended_at"], condition=Q(ending="dropped"), name="game_dropped"),
            models.Index(fields=["player"], condition=Q(final=False), name="game_open"),
            models.Index(
                # The condition's columns come last, or SQLite reads each row to count it.
                fields=[
                    *("daily", "moves", "undos", "clock_ms", "ended_at"),
                    *("listed", "status", "assisted", "void"),
                ],
                condition=Q(listed=True, status="won", assisted=False, void=False),
                name="game_by_rank",
            ),
            models.Index(
                fields=["daily", "final", "player", "ranked", "void", "status"],
                condition=Q(ranked=True, void=False) & ~Q(status="won"),
                name="game_not_won",
            ),
            models.Index(fields=["player"], condition=UNTALLIED, name="game_untallied"),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return f"/games/{self.id}"

    @property
    def position(self) -> Position:
        if self._unpacked is None or self._unpacked[0] != self.board:
            self._unpacked = self.board, unpack(self.board, any_card=self.deal.any_card)
        return self._unpacked[1]

    def set_position(self, position: Position) -> None:
        self.board = pack(position)
        self._unpacked = self.board, position

    @property
    def deadline(self) -> datetime:
        """When the server ends the game, unless its player has by then."""
        return self.closes_at or self.touched_at + ABANDONED_AFTER
