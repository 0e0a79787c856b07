"""What each attempt scored."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.core import scoring
from games.models import Status, TournamentAttempt


class Score(NamedTuple):
    entry: int
    number: int
    game: str
    final: bool
    status: str
    void: bool
    moves: int
    par: int | None
    clock_ms: int

    @property
    def is_a_win(self) -> bool:
        return self.status == Status.WON and not self.void

    @property
    def points(self) -> int:
        return scoring.points(self.par, self.moves) if self.is_a_win else 0


def scores(attempts: QuerySet[TournamentAttempt]) -> list[Score]:
    """In one query, and without building a game for each."""
    of_game = ("final", "status", "void", "moves", "deal__par", "clock_ms")
    columns = ("entry", "number", "game", *(f"game__{name}" for name in of_game))
    return [Score(*row) for row in attempts.order_by("entry", "number").values_list(*columns)]
