"""What a drill is about: one of the player's mistakes, or an exercise that a feature offers.

A key names it: "m" and the mistake's id, or "x" and the exercise's place among them all.
"""

import re
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.coach import studied
from games.core import features
from games.core.exercises import Exercise
from games.core.refusal import Refusal
from games.engine import pack, parse_line
from games.models import Drill, Game, Mistake, Player
from games.play import spoilers

_KEY = re.compile(r"([mx])([0-9]{1,15})")


class Source(NamedTuple):
    exercise: Exercise
    mistake: Mistake | None = None

    def drill_of(self, player: Player) -> Drill:
        """It is unsaved if the player has never answered it."""
        board = "" if self.mistake else pack(self.exercise.position)
        stored = Drill.objects.filter(player=player, mistake=self.mistake, board=board).first()
        return stored or Drill(player=player, mistake=self.mistake, board=board)


def mistake_key(mistake_id: int) -> str:
    return f"m{mistake_id}"


def is_a_mistake(key: str) -> bool:
    return key.startswith("m")


def exercise_keys() -> dict[str, str]:
    """By their packed boards, the easiest first."""
    return {pack(each.position): f"x{place}" for place, each in enumerate(_exercises())}


def answerable(mistakes: QuerySet[Mistake]) -> QuerySet[Mistake]:
    return mistakes.filter(par__isnull=False).exclude(better="")


def may_show(request: HttpRequest, game: Game) -> bool:
    """Reordering suits and columns does not keep a contest's cards secret."""
    return not (spoilers.why_secret(game.deal) or spoilers.why_withheld(request, game))


def find(request: HttpRequest, player: Player | None, key: str) -> Source:
    """Refuses a mistake that is someone else's, no longer counts, or is on secret cards."""
    kind, digits = match.groups() if (match := _KEY.fullmatch(key)) else ("", "0")
    if kind == "x" and int(digits) < len(exercises := _exercises()):
        return Source(exercises[int(digits)])
    if kind == "m" and player:
        counts = Exists(studied.worth_studying(player.games.filter(id=OuterRef("game"))))
        mistakes = answerable(Mistake.objects.filter(counts, id=digits))
        found = mistakes.select_related("game__deal").first()
        if found and found.par is not None and may_show(request, found.game):
            return Source(Exercise(found.position, found.par, parse_line(found.better)), found)
    raise Refusal("not_found", _("There is no such drill, or it is someone else’s."))


def _exercises() -> list[Exercise]:
    return [each for feature in features.switched_on for each in feature.exercises()]
