"""Reading one player's studies, for the page, the API and the export."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from games.coach import agenda, studied
from games.coach.findings import LATEST, FoundHabit, Score, Slip, habits_in
from games.history.queries import OLDEST_FIRST, prepare_to_read
from games.models import Game, Mistake, Player, Study
from games.play import spoilers

_EXPORTED = ("version", "move", "habit", "cost", "par", "better")


@dataclass(frozen=True)
class Report:
    scores: list[Score] = field(default_factory=list)  # oldest first
    habits: list[FoundHabit] = field(default_factory=list)
    pending: int = 0
    secret: int = 0  # games that are studied, and that wait for their contest to end

    @property
    def latest(self) -> list[Score]:
        """The games that the habits come from."""
        return self.scores[-LATEST:]

    def as_json(self) -> dict[str, Any]:
        return {
            "pending": self.pending,
            "games": [{"id": score.id, "accuracy": score.accuracy} for score in self.scores],
            "habits": [{"key": habit.key, "count": habit.times} for habit in self.habits],
        }


def report_on(player: Player | None) -> Report:
    """It also puts the player's unstudied games first in line."""
    if player is None:
        return Report()
    prepare_to_read(player)
    scores, pending, secret = _read(player)
    if agenda.hurry(player.pk, pending[::-1]):
        scores, pending, secret = _read(player)
    latest = scores[-LATEST:]
    mistakes = Mistake.objects.filter(game__in=[score.id for score in latest])
    slips = map(Slip._make, mistakes.values_list(*Slip._fields))
    return Report(scores, habits_in(latest, slips), len(pending), secret)


def _read(player: Player) -> tuple[list[Score], list[str], int]:
    games = studied.worth_studying(player.games.all()).order_by(*OLDEST_FIRST)
    rows = list(games.values_list("id", "study__choices", "study__mistakes", "study__secret"))
    marked = [game_id for game_id, _, _, was_secret in rows if was_secret]
    secret = studied.secret_among(Game.objects.filter(id__in=marked))
    scores = [Score._make(row[:3]) for row in rows if row[1] and row[0] not in secret]
    pending = [game_id for game_id, choices, _, _ in rows if choices is None]
    return scores, pending, len(secret)


def may_have_accuracy(game: Game) -> bool:
    counts = studied.worth_studying(Game.objects.filter(id=game.id)).exists()
    return counts and not spoilers.why_secret(game.deal)


def accuracy_of(game: Game) -> dict[str, Any] | None:
    """None until the game is studied, which it now will be first."""
    accuracy = None
    if may_have_accuracy(game):
        stored = Study.objects.filter(game=game.id)
        if not stored.exists():
            agenda.hurry(game.player_id, [game.id])
        if (study := stored.first()) is None:
            return None
        if study.choices:
            accuracy = Score(game.id, study.choices, study.mistakes).accuracy
    return {"accuracy": accuracy}


def exported(player: Player) -> dict[str, Any]:
    """Every study but a secret one. A mistake's `version` is that of its event in the game."""
    studies = Study.objects.filter(game__player=player).order_by("game__created_at", "game")
    choices = dict(studies.values_list("game", "choices"))
    for game_id in studied.secret_among(player.games.all()):
        choices.pop(game_id, None)
    mistakes = defaultdict(list)
    rows = Mistake.objects.filter(game__player=player).order_by("game", "version")
    for game_id, *values in rows.values_list("game", *_EXPORTED).iterator():
        mistakes[game_id].append(dict(zip(_EXPORTED, values, strict=True)))
    games = [{"game": id_, "choices": n, "mistakes": mistakes[id_]} for id_, n in choices.items()]
    return {"studies": games} if games else {}
