"""A month of dailies, with the player's results."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.calendar import month_of
from games.daily.dates import DAY, FIRST_DAY
from games.daily.record import streak_of
from games.players import current_player


@require_safe
@never_cache
def calendar(request: HttpRequest, year: int | None = None, month: int = 0) -> HttpResponse:
    today, player = timezone.localdate(), current_player(request)
    if year is None:
        year, month = today.year, today.month
    if not (1 <= month <= 12 and FIRST_DAY.year <= year and (year, month) <= today.timetuple()[:2]):
        reason = _("That month has no daily deals.")
        return render(request, "404.html", {"reason": reason}, status=404)
    first = date(year, month, 1)
    following = (first + 31 * DAY).replace(day=1)
    context = {
        "today": today,
        "month": first,
        "weeks": month_of(player, first),
        "earlier": first - DAY if first > FIRST_DAY else None,
        "later": following if following <= today else None,
        "streak": streak_of(player),
    }
    return render(request, "games/daily/calendar.html", context)
