"""What every page's template may use."""

from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from games.daily.record import status_today
from games.players import current_player, note_visit


def player(request: HttpRequest) -> dict[str, Any]:
    if not hasattr(request, "user"):  # an error page from before the session was read
        return {"preferences": {}}
    note_visit(request)
    found = current_player(request)
    return {
        "preferences": found.preferences if found else {},
        # A template calls it, so only pages with the header make the query.
        "daily_status": cache(partial(status_today, found)),
    }
