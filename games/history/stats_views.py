"""A player's statistics, as a page and as JSON."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.history.filters import StatsFilter
from games.history.report import Report
from games.history.results import results_of

_RECENT_GAMES = 20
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
    trend = [(_label(report, start), tally) for start, tally in report.trend.items()]
    period, by_period = _PERIODS[report.period]
    context = {
        "form": form,
        "report": report,
        "recent": results.won[-_RECENT_GAMES:].tolist(),
        "today": timezone.localdate(),
        "narrowed_to": form.deal_names,
        "period": period,
        "by_period": by_period,
        "win_rates": [(x, round(100 * tally.won / tally.played, 1)) for x, tally in trend],
        "over_par": [
            (x, round(tally.moves_over_par, 1))
            for x, tally in trend
            if tally.moves_over_par is not None
        ],
    }
    return render(request, "history/stats.html", context)


@api("GET")
def figures(request: HttpRequest) -> HttpResponse:
    form = StatsFilter(request.GET)
    if form.complaints:
        raise Refusal("malformed", " ".join(form.complaints))
    results = results_of(current_player(request), form.condition())
    return json_response(Report.of(results).as_json())


def _label(report: Report, start: date) -> date | str:
    return date_format(start, "M Y") if report.period == "month" else start
