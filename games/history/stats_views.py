"""A player's statistics, as a page and as JSON."""

from datetime import date, timedelta
from typing import Any

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import records
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.core.rounding import round_half_up
from games.history import schema
from games.history.filters import StatsFilter
from games.history.report import Report
from games.history.results import Results, results_of

_RECENT_GAMES = 20
_FEWEST_POINTS = 2  # a chart of one would only repeat a figure above it
_GAMES_CHARTED, _GAMES_IN_A_RATE = 100, 10
_YEAR = timedelta(weeks=51)  # the heatmap's whole weeks
_PERIODS = {
    "day": (_("Day"), _("by day")),
    "week": (_("Week"), _("by week")),
    "month": (_("Month"), _("by month")),
}


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    player, form = current_player(request), StatsFilter(request.GET)
    results = results_of(player, form.condition())
    report = Report.of(results)
    context = {
        "form": form,
        "report": report,
        "recent": results.won[-_RECENT_GAMES:].tolist(),
        "today": timezone.localdate(),
        "narrowed_to": form.deal_names,
        "player": player,
        **_charts(report, results),
    }
    return render(request, "history/stats.html", context)


@api(schema.STATISTICS)
def figures(request: HttpRequest) -> HttpResponse:
    form = StatsFilter(request.GET)
    if form.complaints:
        raise Refusal("malformed", " ".join(form.complaints))
    player = current_player(request)
    found = Report.of(results_of(player, form.condition())).as_json()
    for each in records.shown():
        found |= each.figures(player)
    return json_response(found)


def _charts(report: Report, results: Results) -> dict[str, Any]:
    """The points of each chart that has something to say. A single day is charted by game."""
    if len(report.trend) >= _FEWEST_POINTS:
        charts, (period, by_period) = _by_period(report), _PERIODS[report.period]
        rate_period = by_period
    else:
        charts, period, by_period = _by_game(results), _("Game"), _("by game")
        rate_period = _("over 10 games at a time")
    year_ago = timezone.localdate() - _YEAR
    return {
        **{name: points for name, points in charts.items() if len(points) >= _FEWEST_POINTS},
        **{"period": period, "by_period": by_period, "rate_period": rate_period},
        "shows_year": sum(day >= year_ago for day in report.days) >= _FEWEST_POINTS,
    }


def _by_game(results: Results) -> dict[str, Any]:
    """Each win rate is that of the ten games up to that one."""
    numbers = range(1, results.won.size + 1)[-_GAMES_CHARTED:]
    tens = {n: results.won[n - _GAMES_IN_A_RATE : n] for n in numbers if n >= _GAMES_IN_A_RATE}
    over_par = {n: results.over_par[n - 1] for n in numbers}
    return {
        "win_rates": [(n, 100 * won.sum() / won.size) for n, won in tens.items()],
        "over_par": [(n, moves) for n, moves in over_par.items() if not np.isnan(moves)],
    }


def _by_period(report: Report) -> dict[str, Any]:
    trend = [(_label(report, start), tally) for start, tally in report.trend.items()]
    return {
        "win_rates": [(x, round_half_up(100 * t.won / t.played, 1)) for x, t in trend],
        "over_par": [
            (x, round_half_up(t.moves_over_par, 1))
            for x, t in trend
            if t.moves_over_par is not None
        ],
    }


def _label(report: Report, start: date) -> date | str:
    return date_format(start, str(_("M Y"))) if report.period == "month" else start
