"""Telling a program whom the site takes it for."""

from typing import Annotated, TypedDict

from django.http import HttpRequest, HttpResponse

from games.core.players import current_player
from games.core.responses import api, json_response
from games.core.shapes import Get, doc


class Caller(TypedDict):
    name: Annotated[str, doc("The username, or the name that a guest has chosen.")] | None
    guest: Annotated[bool, doc("The caller has no account.")]
    bot: Annotated[bool, doc("The account has declared itself a program.")]


@api(Get("Who the caller is", Caller))
def me(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player and player.user:
        return json_response(Caller(name=player.user.username, guest=False, bot=player.user.is_bot))
    chosen = player.guest_name if player else ""
    return json_response(Caller(name=chosen or None, guest=True, bot=False))
