from django.db import models

from .game import Game


class Event(models.Model):
    """One accepted command, in a game's append-only log.

    A `move` or `finish` is a step. A step keeps the board and the count of moves that it led to,
    so that undo and redo read one row however long the game is.
    """

    STEPS = ("move", "finish")

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    version = models.PositiveIntegerField()  # the game's version after this event
    # Null for the server's own commands: nulls never clash, so no client can take their place.
    command_id = models.CharField(max_length=64, null=True, blank=True)  # noqa: DJ001
    do = models.CharField(max_length=8)
    move = models.CharField(max_length=4, blank=True)
    auto = models.TextField(blank=True)  # the automatic moves that it caused
    detail = models.JSONField(null=True, blank=True)  # a switch, a hint's answer, a rewind's goal
    at = models.DateTimeField()
    clock_ms = models.PositiveBigIntegerField()

    cursor = models.PositiveIntegerField()
    moves = models.PositiveIntegerField()
    board = models.CharField(max_length=80, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "version"], name="event_by_version"),
            models.UniqueConstraint(fields=["game", "command_id"], name="event_by_command"),
        ]

    def __str__(self) -> str:
        return f"{self.version}: {self.do} {self.move}".rstrip()
