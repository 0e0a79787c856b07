"""A club's own table for a date, and its own standings."""

from collections.abc import Sequence
from datetime import date

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from games.core.excerpts import excerpt
from games.core.players import current_player
from games.daily import dates, leaderboard, periods, totals, unplaced
from games.daily.attempts import ranked_attempt
from games.daily.periods import Period
from games.daily.spoilers import may_see_solutions
from games.daily.standings import Standings
from games.daily.tables import day_table, standings_table
from games.models import PeriodTotal

_NAMES_IN_A_GROUP = 12


def _day_asked_for(request: HttpRequest) -> date | None:
    try:
        day = date.fromisoformat(request.GET.get("day", ""))
    except ValueError:
        return None
    return day if day >= dates.FIRST_DAY and dates.has_opened(day) else None


def daily(request: HttpRequest, members: Sequence[int]) -> str:
    today = timezone.localdate()
    day = _day_asked_for(request) or today
    attempt = ranked_attempt(current_player(request), day)
    replays = may_see_solutions(request.user, day)
    table = day_table(leaderboard.among(members, day), attempt, replays=replays)
    most = len(members) if request.GET.get("all") == "club-daily" else _NAMES_IN_A_GROUP
    groups = unplaced.among(members, day)
    context = {
        "query": request.GET,
        "day": day,
        "earlier": day > dates.FIRST_DAY and day - dates.DAY,
        # A member further east may be a day ahead of the viewer.
        "later": dates.has_opened(day + dates.DAY) and day + dates.DAY,
        "may_play": day == today and not (attempt and attempt.final),
        "is_open": dates.is_open(day),
        "unplaced": [(label, names[:most], len(names[most:])) for label, names in groups],
    }
    return render_to_string(
        "daily/club_daily.html", context | excerpt(request, table, "club-daily")
    )


def standings(request: HttpRequest, members: Sequence[int]) -> str:
    week, month = periods.holding(timezone.localdate())
    period: Period = periods.named(request.GET.get("standings", "")) or week
    totals.catch_up()
    table = standings_table(Standings(period, members), 0, len(members), current_player(request))
    context = {
        "query": request.GET,
        "period": period,
        "week": week,
        "month": month,
        "is_open": not period.is_over,
        # Until someone has scored, it would only repeat the day's empty table.
        "has_begun": bool(table.rows) or PeriodTotal.objects.filter(player__in=members).exists(),
    }
    return render_to_string(
        "daily/club_standings.html", context | excerpt(request, table, "club-standings")
    )
