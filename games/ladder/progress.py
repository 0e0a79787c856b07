"""Where a player stands, worked out from their games whenever it is asked for.

A climb is a run of wins, and stands one rung above its count of them. Climbs are never added
together, or easy wins as a guest would stand in for hard ones.

A guest's games are followed apart from the account's up to the login, where only the higher climb
goes on. A void that takes back a fall can also leave two climbs standing. The player is then on
the higher, and a fall from it ends both.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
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


_Climbs = dict[str, Mark]  # those that stand, by their names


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


def _follow(results: Collection[Result]) -> Progress:
    progress, wins = Progress(), Counter[str]()
    own: _Climbs = {}
    logins = {result.terms.joined_at for result in results}
    guests: dict[datetime, _Climbs] = {login: {} for login in logins if login}
    for ended_at, terms, won in sorted(results, key=lambda each: (each.ended_at, each.terms.place)):
        for login in sorted(login for login in guests if login < ended_at):
            own = _higher(own, guests.pop(login))
        standing = guests.get(terms.joined_at, own) if terms.joined_at else own
        progress.played += 1
        if not won:
            fell_from = BOTTOM + wins.pop(terms.climb, 0)
            for climb in [climb for climb, mark in standing.items() if mark.rung <= fell_from]:
                del standing[climb]
            continue
        progress.won += 1
        wins[terms.climb] += 1
        mark = standing[terms.climb] = Mark(BOTTOM + wins[terms.climb], ended_at)
        for period in (EVER, month_of(ended_at)):
            if mark.rung > progress.marks.setdefault(period, mark).rung:
                progress.marks[period] = mark
    for login in sorted(guests):
        own = _higher(own, guests[login])
    if own:
        progress.climb = max(own, key=lambda climb: own[climb].rung)
        progress.marks[NOW] = own[progress.climb]
    return progress


def _higher(account: _Climbs, guest: _Climbs) -> _Climbs:
    """The account's on a tie."""
    return max(account, guest, key=lambda of: max((m.rung for m in of.values()), default=BOTTOM))
