"""Studying one game, a little at a time, and storing what was found."""

import math
import time

from django.db import transaction

from games.coach.choices import Choice, Step, choices_in
from games.coach.judging import Fault, Judge, Judgement
from games.coach.studied import unstudied
from games.engine import format_line, pack
from games.models import Event, Game, Mistake, Study
from games.play import spoilers


class Sitting:
    """A study under way. Nothing is stored until it is whole, so a restart only begins it again."""

    def __init__(self, game: Game) -> None:
        self.game = game
        steps = game.events.filter(do__in=Event.STEPS).order_by("version")
        start = game.deal.start
        self._choices = choices_in(start, map(Step._make, steps.values_list(*Step._fields)))
        self._judge = Judge(start)
        self._judged: list[Judgement] = []

    @classmethod
    def of(cls, game_id: str) -> "Sitting | None":
        """None if the game needs no study, or is gone."""
        game = unstudied(Game.objects.filter(id=game_id)).select_related("deal").first()
        return cls(game) if game else None

    def finishes_within(self, seconds: float) -> bool:
        """Go on for about that long, and store the study if that ends it."""
        deadline = time.monotonic() + seconds
        while self._choices:
            # Start from the game's end. Those searches are short, and the earlier ones reuse what
            # they prove.
            if judgement := self._judge.judge(self._choices.pop()):
                self._judged.append(judgement)
            if self._choices and time.monotonic() >= deadline:
                return False
        self._store()
        return True

    def _store(self) -> None:
        game = self.game
        mistakes = [_row(game, choice, fault) for choice, fault in reversed(self._judged) if fault]
        secret = bool(spoilers.why_secret(game.deal))
        with transaction.atomic():
            # The lock holds back the game's erasure, and another process that has studied it too.
            still_there = Game.objects.select_for_update().filter(id=game.id).exists()
            if still_there and not Study.objects.filter(game=game.id).exists():
                Study.objects.create(
                    game=game, choices=len(self._judged), mistakes=len(mistakes), secret=secret
                )
                Mistake.objects.bulk_create(mistakes)


def study(game_id: str) -> None:
    """Study a game on this thread, if it needs that."""
    if sitting := Sitting.of(game_id):
        sitting.finishes_within(math.inf)


def _row(game: Game, choice: Choice, fault: Fault) -> Mistake:
    return Mistake(
        game=game,
        version=choice.version,
        board=pack(choice.position),
        move=str(choice.move),
        habit=fault.habit,
        cost=fault.cost,
        par=fault.par,
        better=format_line(fault.better),
    )
