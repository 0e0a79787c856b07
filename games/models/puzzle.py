from django.db import models

from games.engine import Position, unpack

from .game import Game
from .player import Player


class Puzzle(models.Model):
    """A position whose par is `moves`, proved. Its Deal is stored only once someone plays it."""

    id = models.CharField(primary_key=True, max_length=8)
    board = models.CharField(max_length=80)  # see games.engine.packing
    moves = models.PositiveSmallIntegerField()
    wins = models.TextField()  # see games.puzzles.wins
    rating = models.FloatField(db_index=True)
    deviation = models.FloatField()

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return f"/puzzles/{self.id}"

    @property
    def start(self) -> Position:
        return unpack(self.board)


class PuzzleAttempt(models.Model):
    """A player's first game of a puzzle. The fields after `puzzle` are null until it is rated."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts", db_index=False)

    place = models.PositiveIntegerField(null=True, blank=True)  # among its player's, from 1
    # The puzzle's, before. With these a void or a login can work out the player's again.
    puzzle_rating = models.FloatField(null=True, blank=True)
    puzzle_deviation = models.FloatField(null=True, blank=True)
    # The player's, after.
    rating = models.FloatField(null=True, blank=True)
    deviation = models.FloatField(null=True, blank=True)
    change = models.SmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_rated_attempt"),
        ]
        indexes = [models.Index(fields=["player", "place"], name="puzzle_attempt_by_place")]

    def __str__(self) -> str:
        return self.game_id
