"""The daily deal's pages, and its Start button."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, register_converter
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.daily import attempts, dates
from games.models.daily import DATE_PATTERN
from games.players import ensure_player
from games.refusal import Refusal
from games.views.daily_calendar import calendar
from games.views.daily_page import describe_day


class DateConverter:
    regex = DATE_PATTERN
    to_python = staticmethod(date.fromisoformat)  # a ValueError is a 404
    to_url = staticmethod(str)


register_converter(DateConverter, "date")


@require_safe
@never_cache
def page(request: HttpRequest, day: date | None = None) -> HttpResponse:
    day = day or timezone.localdate()
    try:
        dates.check_playable(day)
    except Refusal as refusal:
        return _refused(request, refusal, 404)
    return render(request, "games/daily/day.html", describe_day(request, day))


@require_POST
def start(request: HttpRequest, day: date) -> HttpResponse:
    try:
        limits.GAMES_PER_ADDRESS.charge(limits.address_of(request))
        player = ensure_player(request)
        limits.GAMES_PER_PLAYER.charge(player.pk)
        return redirect(attempts.begin(player, day, autoplay=player.wants_autoplay))
    except Refusal as refusal:
        return _refused(request, refusal, refusal.status)


def _refused(request: HttpRequest, refusal: Refusal, status: int) -> HttpResponse:
    return render(request, "games/daily/refused.html", {"reason": refusal.message}, status=status)


urlpatterns = [
    path("daily", page, name="daily"),
    path("daily/<date:day>", page, name="daily"),
    path("daily/<date:day>/start", start),
    path("daily/calendar", calendar, name="daily-calendar"),
    path("daily/calendar/<int:year>/<int:month>", calendar, name="daily-calendar"),
]
