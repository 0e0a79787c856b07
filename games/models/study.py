from django.db import models
from django.db.models import Q

from games.engine import Position, unpack

from .game import Game


class Study(models.Model):
    """The coach's verdict on a final game. It names no player, so it follows its game."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="study")
    choices = models.PositiveIntegerField()  # those that were proved right or wrong
    mistakes = models.PositiveIntegerField()
    # Its cards were a contest's secret when last asked. See games.coach.studied.
    secret = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["game"], condition=Q(secret=True), name="study_secret")]

    def __str__(self) -> str:
        return self.game_id


class Mistake(models.Model):
    """A choice that is proved to lose the game, or to make the shortest win longer."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="mistakes", db_index=False)
    version = models.PositiveIntegerField()  # of the event that first played it
    board = models.CharField(max_length=80)  # before the move: see games.engine.packing
    move = models.CharField(max_length=4)
    habit = models.CharField(max_length=16)  # see games.coach.habits
    cost = models.PositiveSmallIntegerField(null=True)  # in moves, or null if it lost the game
    # The shortest win before the move, and how one begins: any cards to send home, then one
    # counted move. They are null and empty if time ran out, which leaves a losing move proved.
    par = models.PositiveSmallIntegerField(null=True)
    better = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="one_mistake")]

    def __str__(self) -> str:
        return f"{self.move} in {self.game_id}"

    @property
    def position(self) -> Position:
        return unpack(self.board, any_card=self.game.deal.any_card)
