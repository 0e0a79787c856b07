"""What every page's template may use."""

from typing import Any

from django.http import HttpRequest

from games.core.players import current_player, note_visit


def player(request: HttpRequest) -> dict[str, Any]:
    if not hasattr(request, "user"):  # an error page from before the session was read
        return {"preferences": {}}
    note_visit(request)
    found = current_player(request)
    return {"preferences": found.preferences if found else {}}
