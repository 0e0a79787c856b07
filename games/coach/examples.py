"""A position from the player's own games that shows a habit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import F
from django.http import HttpRequest

from games.coach.findings import Score
from games.engine import parse_line
from games.models import Game, Mistake
from games.play import spoilers
from games.play.state import describe_position

_MOST_TRIED = 5


class Example(NamedTuple):
    game: Game
    moves: dict[str, Any]  # for static/js/coach/examples.js


def example_of(request: HttpRequest, habit: str, scores: Sequence[Score]) -> Example | None:
    """The costliest case in these games. Of equals, the nearest to a win is the plainest to see."""
    cases = Mistake.objects.filter(game__in=[score.id for score in scores], habit=habit)
    worst = cases.exclude(better="").order_by(F("cost").desc(nulls_first=True), "par", "id")
    for mistake in worst.select_related("game__deal")[:_MOST_TRIED]:
        if not spoilers.why_withheld(request, mistake.game):
            return Example(mistake.game, _moves(mistake))
    return None


def _moves(mistake: Mistake) -> dict[str, Any]:
    position, (*homes, better) = mistake.position, parse_line(mistake.better)
    return {
        "played": {"position": describe_position(position), "move": mistake.move},
        "better": {"position": describe_position(position.play_line(homes)), "move": str(better)},
    }
