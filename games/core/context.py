"""What every page's template may use."""

from typing import Any

from django.http import HttpRequest

from games.core import site_settings
from games.core.players import current_player
from games.core.refusal import OUTAGES


def player(request: HttpRequest) -> dict[str, Any]:
    if not hasattr(request, "user"):  # an error page from before the session was read
        return {"preferences": {}}
    found = current_player(request)
    return {"preferences": found.preferences if found else {}}


def site(request: HttpRequest) -> dict[str, Any]:
    try:
        name = site_settings.current(request).name
    except OUTAGES:  # a page that needs nothing else from the database still opens
        return {"site_name": site_settings.last_name_read}
    return {"site_name": name, "announcement": site_settings.announcement(request)}
