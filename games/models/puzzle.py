from django.db import models

from games.engine import Position, unpack

from .player import Player
from .rating import RatedGame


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


class PuzzleAttempt(RatedGame):
    """A player's first game of a puzzle."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts", db_index=False)

    # The puzzle's, just before the attempt was rated. With these a void or a login can work out
    # the player's again.
    puzzle_rating = models.FloatField(null=True, blank=True)
    puzzle_deviation = models.FloatField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_rated_attempt"),
        ]
        indexes = [models.Index(fields=["player", "place"], name="puzzle_attempt_by_place")]
