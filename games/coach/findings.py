"""What a run of studied games supports: a trend in accuracy, and the costliest habits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from games.coach.trends import Change, change

RECENT = 10
GAMES_FOR_A_TREND = 2 * RECENT
GAMES_FOR_HABITS = 5
LATEST = 30  # older games say nothing of today's habits
_GAMES_WITH_THE_HABIT = 3
_MOST_HABITS = 3
# What throwing away a game's win counts for, in wasted moves: about two wins' usual waste.
_A_LOSS = 10


class Score(NamedTuple):
    """A game with at least one proved choice."""

    id: str
    choices: int
    mistakes: int

    @property
    def accuracy(self) -> float:
        return (self.choices - self.mistakes) / self.choices


class Slip(NamedTuple):
    """The columns of a Mistake that habits are counted from."""

    game_id: str
    habit: str
    cost: int | None


class Trend(NamedTuple):
    recent: float
    before: float | None = None  # these need GAMES_FOR_A_TREND
    change: Change | None = None
    first: float | None = None  # the first ten games', if only they show that accuracy rose

    @property
    def improved(self) -> bool:
        return self.change == "up" or self.first is not None


class FoundHabit(NamedTuple):
    key: str
    times: int
    wasted: int  # moves
    losses: int  # games in which it threw away the win, even if that was undone
    change: Change | None  # None with too few games to say

    @property
    def cost(self) -> int:
        return self.wasted + _A_LOSS * self.losses


def trend_of(scores: Sequence[Score]) -> Trend:
    """The scores come oldest first, and there is at least one."""
    tens = scores[:RECENT], scores[-2 * RECENT : -RECENT], scores[-RECENT:]
    first, before, recent = ([score.accuracy for score in ten] for ten in tens)
    if len(scores) < GAMES_FOR_A_TREND:
        return Trend(fmean(recent))
    trend = Trend(fmean(recent), fmean(before), change(before, recent))
    # Slow progress does not show from one ten games to the next, so compare with the first ten too.
    if trend.change == "none" and len(scores) >= 3 * RECENT and change(first, recent) == "up":
        return trend._replace(first=fmean(first))
    return trend


def habits_in(scores: Sequence[Score], slips: Iterable[Slip]) -> list[FoundHabit]:
    """The costliest first. The slips are all those of these games, which come oldest first."""
    if len(scores) < GAMES_FOR_HABITS:
        return []
    by_habit = defaultdict(list)
    for slip in slips:
        by_habit[slip.habit].append(slip)
    found = [
        _habit(key, its_slips, scores)
        for key, its_slips in by_habit.items()
        if len({slip.game_id for slip in its_slips}) >= _GAMES_WITH_THE_HABIT
    ]
    return sorted(found, key=lambda habit: (-habit.cost, habit.key))[:_MOST_HABITS]


def _habit(key: str, slips: Sequence[Slip], scores: Sequence[Score]) -> FoundHabit:
    times = Counter(slip.game_id for slip in slips)
    rates = [times[score.id] / score.choices for score in scores]
    has_trend = len(scores) >= GAMES_FOR_A_TREND
    return FoundHabit(
        key,
        times=len(slips),
        wasted=sum(slip.cost or 0 for slip in slips),
        losses=len({slip.game_id for slip in slips if slip.cost is None}),
        change=change(rates[:-RECENT], rates[-RECENT:]) if has_trend else None,
    )
