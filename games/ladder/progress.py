"""Where a player stands, worked out from their games whenever it is asked for.

A climb is a run of wins, and stands one rung above its count of them. A player has one climb at
a time, until a login brings a guest's or a void takes back a fall. Then the highest is theirs.
Climbs are never added together, or easy wins as a guest would stand in for hard ones.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from games.ladder.rungs import BOTTOM, LADDER, Terms
from games.models import Game, Player, Status

NOW, EVER = "now", "ever"


class Result(NamedTuple):
    ended_at: datetime
    terms: Terms
    won: bool


class Mark(NamedTuple):
    rung: int
    reached_at: datetime


@dataclass
class Progress:
    climb: str | None = None  # the one that the next game carries on
    marks: dict[str, Mark] = field(default_factory=dict)  # by period, if above the bottom
    won: int = 0
    played: int = 0

    @property
    def rung(self) -> int:
        return self._highest(NOW)

    @property
    def best(self) -> int:
        return self._highest(EVER)

    def _highest(self, period: str) -> int:
        return self.marks[period].rung if period in self.marks else BOTTOM


def month_of(moment: datetime) -> str:
    """Everyone shares a list, so its month is UTC's."""
    return f"{moment.astimezone(UTC):%Y-%m}"


def progress_of(player: Player | None) -> Progress:
    return progress_of_each([player.pk])[player.pk] if player else Progress()


def progress_of_each(player_ids: Collection[int]) -> dict[int, Progress]:
    games = Game.objects.filter(player__in=player_ids, kind=LADDER, final=True, void=False)
    rows = games.values_list("player", "ended_at", "terms", "status")
    results: defaultdict[int, list[Result]] = defaultdict(list)
    for player, ended_at, terms, status in rows:
        assert ended_at
        results[player].append(Result(ended_at, Terms.parse(terms), status == Status.WON))
    return {player: _follow(results[player]) for player in player_ids}


def _follow(results: Iterable[Result]) -> Progress:
    progress, wins = Progress(), Counter[str]()
    standing: dict[str, Mark] = {}  # the climbs that have had a win since the last loss
    for ended_at, terms, won in sorted(results, key=lambda each: (each.ended_at, each.terms.place)):
        progress.played += 1
        if not won:
            wins[terms.climb] = 0
            standing.clear()
            continue
        progress.won += 1
        wins[terms.climb] += 1
        mark = standing[terms.climb] = Mark(BOTTOM + wins[terms.climb], ended_at)
        for period in (EVER, month_of(ended_at)):
            if mark.rung > progress.marks.setdefault(period, mark).rung:
                progress.marks[period] = mark
    if standing:
        progress.climb = max(standing, key=lambda climb: standing[climb].rung)
        progress.marks[NOW] = standing[progress.climb]
    return progress
