"""What a guided deal is made of: a shortest win, cut into stages that each reach one card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import ngettext

from games.analysis.goals import goal_of
from games.analysis.steps import steps_of
from games.engine import Card, Position, deal, parse_line
from games.play.state import Json, describe_position

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Temptation(NamedTuple):
    """A first move for a stage, which makes the shortest win longer by `wastes` moves."""

    move: str
    wastes: int
    advice: StrOrPromise


class Stage(NamedTuple):
    """Its last move frees a card to go home. The player may find the moves in any order."""

    moves: str
    note: StrOrPromise = ""
    temptations: Sequence[Temptation] = ()


class Leg(NamedTuple):
    """A stage, with what follows from playing it."""

    stage: Stage
    start: Position
    end: Position
    goal: Card
    cards: list[Card]  # the one that leads each move


@dataclass(frozen=True)
class GuidedDeal:
    slug: str
    title: StrOrPromise
    number: int
    stages: Sequence[Stage]
    moral: StrOrPromise

    def legs(self) -> Iterator[Leg]:
        start = deal(self.number)
        for stage in self.stages:
            line = parse_line(stage.moves)
            dug = start.play_line(line)
            end, homes = dug.autoplay()
            cards = [step.card for step in steps_of(start, line)]
            yield Leg(stage, start, end, goal_of(dug, homes), cards)
            start = end

    def as_json(self) -> Json:
        stages, moves = [], 0
        for leg in self.legs():
            moves += len(leg.cards)
            stages.append(
                {
                    "task": f"{leg.stage.note} {_aim(leg)}".strip(),
                    "within": moves,
                    "end": describe_position(leg.end),
                    "goal": str(leg.goal),
                    "cards": list(map(str, leg.cards)),
                    "temptations": [each._asdict() for each in leg.stage.temptations],
                }
            )
        return {
            "slug": self.slug,
            "title": self.title,
            "moral": self.moral,
            "start": describe_position(deal(self.number)),
            "stages": stages,
        }


def _aim(leg: Leg) -> str:
    count = len(leg.cards)
    words = ngettext(
        "Reach %(card)s in %(count)s move.", "Reach %(card)s in %(count)s moves.", count
    )
    return words % {"card": leg.goal.label, "count": count}
