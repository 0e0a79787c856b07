"""Whether the player's latest games call for harder or easier deals."""

from collections.abc import Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from games.coach.findings import GAMES_FOR_HABITS, RECENT, Score
from games.models import Deal, Game, Status

_GRADES = Deal.Difficulty.values
# The first two are shares of the latest games that were won, and the third is their accuracy.
_MOST_WON, _FEW_WON, _ACCURATE = 0.8, 0.3, 0.85


class Regrade(NamedTuple):
    difficulty: str
    harder: bool


def regrade(scores: Sequence[Score]) -> Regrade | None:
    """The next grade up or down from the player's usual one, if their results call for it."""
    recent = scores[-RECENT:]
    games = Game.objects.filter(id__in=[score.id for score in recent], deal__difficulty__in=_GRADES)
    results = list(games.values_list("deal__difficulty", "status"))
    if len(results) < GAMES_FOR_HABITS:
        return None
    usual = median_low(_GRADES.index(difficulty) for difficulty, _ in results)
    won = fmean(status == Status.WON for _, status in results)
    is_accurate = fmean(score.accuracy for score in recent) >= _ACCURATE
    if won >= _MOST_WON and is_accurate and usual + 1 < len(_GRADES):
        return Regrade(_GRADES[usual + 1], harder=True)
    if won <= _FEW_WON and usual:
        return Regrade(_GRADES[usual - 1], harder=False)
    return None
