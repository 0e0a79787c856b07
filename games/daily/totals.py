"""Keeping each player's weekly and monthly totals equal to what their games add up to.

A month of a big site's dailies is too many to add up for each request. So totals are stored, and
`Game.tallied` marks the games that are in them. Whatever makes a game start or stop scoring, be it
a win, a void or a login, thereby puts it in the index `game_untallied`, and has nothing else to
do. Every reader first empties that index, by working out those players' totals afresh.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import F

from games.core import scoring
from games.core.players import lock_players
from games.core.side_writes import on_the_side
from games.daily import periods
from games.daily.periods import Period
from games.models import DailyDeal, Game, PeriodTotal, Player
from games.models.game import UNTALLIED

_PLAYERS_AT_ONCE = 100  # moves wait while SQLite is being written


@on_the_side()
def catch_up() -> None:
    waiting = Game.objects.filter(UNTALLIED).order_by("player").values_list("player", flat=True)
    while players := list(waiting.distinct()[:_PLAYERS_AT_ONCE]):
        _recount(players)


@transaction.atomic
def _recount(players: list[int]) -> None:
    # The lock holds back another process that counts the same player, and their deletion.
    lock_players(players)
    untallied = Game.objects.filter(UNTALLIED, player__in=players)
    changed = dict(untallied.select_for_update().order_by("id").values_list("id", "daily"))
    if not changed:
        return
    days = set(changed.values())
    Game.objects.filter(id__in=changed).update(tallied=~F("tallied"))
    stale = {period for day in days for period in periods.holding(day)}
    PeriodTotal.objects.filter(player__in=players, period__in=[p.key for p in stale]).delete()
    PeriodTotal.objects.bulk_create(_totals(players, stale))


def _totals(players: list[int], wanted: Iterable[Period]) -> Iterator[PeriodTotal]:
    spans = [(period, period.key, period.first, period.last) for period in wanted]
    scores = _scores(players, min(span[2] for span in spans), max(span[3] for span in spans))
    for player, by_day in scores.items():
        for period, key, first, last in spans:
            if best := period.counted(won for day, won in by_day if first <= day <= last):
                yield PeriodTotal(player_id=player, period=key, points=sum(best), days=len(best))


def _scores(players: list[int], first: date, last: date) -> dict[int, list[tuple[date, int]]]:
    pars = dict(DailyDeal.objects.filter(date__range=(first, last)).values_list("pk", "deal__par"))
    games = Game.objects.filter(
        player__in=players, ranked=True, tallied=True, daily__gte=first, daily__lte=last
    )
    scores = defaultdict(list)
    for player, day, moves in games.values_list("player", "daily", "moves"):
        scores[player].append((day, scoring.points(pars[day], moves)))
    return scores


def exported(player: Player) -> dict[str, Any]:
    catch_up()
    return {"standings": list(player.totals.order_by("period").values("period", "points", "days"))}
