"""What the daily adds to every page's template."""

from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from games.core.players import current_player
from games.daily import record


def daily(request: HttpRequest) -> dict[str, Any]:
    """Each value is a function, so only a template that shows it makes its query."""
    if not hasattr(request, "user"):  # an error page from before the session was read
        return {}
    player = current_player(request)
    return {
        "daily_status": cache(partial(record.status_today, player)),
        "daily_streak": cache(partial(record.streak_of, player)),
    }
