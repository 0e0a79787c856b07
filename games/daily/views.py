"""The daily deal's pages, and its Start button."""

from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.daily import dates, periods, totals
from games.daily.calendar import month_of
from games.daily.page import describe_day
from games.daily.record import streak_of
from games.daily.standings import Standings, past_winners
from games.daily.tables import page_of, standings_table
from games.models.game import DAILY
from games.play.dealing import new_game
from games.play.orders import Order


@require_safe
@never_cache
def page(request: HttpRequest, day: date | None = None) -> HttpResponse:
    day = day or timezone.localdate()
    try:
        dates.check_playable(day)
    except Refusal as refusal:
        return _refused(request, refusal, 404)
    return render(request, "daily/day.html", describe_day(request, day))


@require_POST
def start(request: HttpRequest, day: date) -> HttpResponse:
    try:
        dates.check_playable(day)
    except Refusal as refusal:
        return _refused(request, refusal, refusal.status)
    try:
        return redirect(new_game(request, Order(kind=DAILY, choice=day)))
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return render(request, "daily/day.html", describe_day(request, day), status=refusal.status)


@require_safe
@never_cache
def calendar(request: HttpRequest, year: int | None = None, month: int = 0) -> HttpResponse:
    today, player = timezone.localdate(), current_player(request)
    if year is None:
        year, month = today.year, today.month
    newest = dates.open_days()[-1].timetuple()[:2]
    if not (1 <= month <= 12 and dates.FIRST_DAY.year <= year and (year, month) <= newest):
        reason = _("That month has no daily deals.")
        return not_found_page(request, reason)
    first = date(year, month, 1)
    following = (first + 31 * dates.DAY).replace(day=1)
    context = {
        "today": today,
        "month": first,
        "weeks": month_of(player, first),
        "earlier": first - dates.DAY if first > dates.FIRST_DAY else None,
        "later": following if following <= today else None,
        "streak": streak_of(player),
    }
    return render(request, "daily/calendar.html", context)


@require_safe
@never_cache
def standings(request: HttpRequest, key: str | None = None) -> HttpResponse:
    today = timezone.localdate()
    period = periods.named(key) if key else periods.Week.of(today)
    if period is None:
        reason = _("That week or month has no daily deals.")
        return not_found_page(request, reason)
    totals.catch_up()
    ranking = Standings(period)
    entries = ranking.count()
    shown, first, last = page_of(request, entries)
    week, month = periods.holding(max(period.first, min(today, period.last)))
    context = {
        "period": period,
        "week": week,
        "month": month,
        "is_open": not period.is_over,
        "entries": entries,
        "page": shown,
        "table": standings_table(ranking, first, last, current_player(request)),
        "winners": past_winners(period),
    }
    return render(request, "daily/standings.html", context)


def _refused(request: HttpRequest, refusal: Refusal, status: int) -> HttpResponse:
    return render(request, "daily/refused.html", {"reason": refusal.message}, status=status)
