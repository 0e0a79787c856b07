"""What every JSON route shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import orjson
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.models import Player
from games.play.state import envelope
from games.players import current_player
from games.refusal import Refusal, unavailable

View = Callable[..., HttpResponse]


def json_response(data: object, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    if status in (429, 503):
        headers["Retry-After"] = "2"
    return HttpResponse(orjson.dumps(data), "application/json", status, headers=headers)


def refusal_response(refusal: Refusal, status: int | None = None) -> HttpResponse:
    return json_response(envelope(None, refusal=refusal), status or refusal.status)


def api(*methods: str) -> Callable[[View], View]:
    """A JSON route for these methods. A Refusal that it raises becomes the reply."""

    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method not in methods:
                message = _("Use %(methods)s here.") % {"methods": " / ".join(methods)}
                response = refusal_response(Refusal("malformed", message), 405)
                response["Allow"] = ", ".join(methods)
                return response
            try:
                return view(request, **arguments)
            except Refusal as refusal:
                return refusal_response(refusal)
            except (IntegrityError, ObjectDoesNotExist):
                # A login in another tab has just merged this guest away. The client's next try
                # will carry the new cookie.
                player = current_player(request)
                if player is None or Player.objects.filter(pk=player.pk).exists():
                    raise
                return refusal_response(unavailable())

        return answer

    return decorate
