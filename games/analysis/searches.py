"""What the routes that queue a search share."""

from collections.abc import Hashable

from django.http import HttpRequest, HttpResponse

from games.core import limits
from games.core.players import current_player
from games.core.responses import json_response
from games.play.state import Json


def admit(request: HttpRequest, *, free: bool = False) -> Hashable:
    """Count the request, and name whose share of the queue it uses. No guest is stored for it."""
    player, address = current_player(request), limits.address_of(request)
    asker = player.pk if player else address
    if not free:
        limits.SEARCHES_PER_ADDRESS.charge(address)
        limits.SEARCHES_PER_ASKER.charge(asker)
    return asker


def found_or_pending(found: Json | None) -> HttpResponse:
    if found is not None:
        return json_response(found)
    response = json_response({"pending": True}, 202)
    response["Retry-After"] = "1"
    return response
