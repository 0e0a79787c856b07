"""Races over HTTP, as JSON."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from orjson import Fragment

from games.analysis.searches import found_or_pending
from games.core.json_input import optional, read_object
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.core.tokens import only_reads
from games.play.orders import as_number
from games.races import actions, schema, snapshot, watching
from games.races.constants import no_such_race
from games.races.rated.report import report
from games.races.snapshot import Snapshot
from games.races.state import State


@api(schema.OPEN)
def open_race(request: HttpRequest) -> HttpResponse:
    return _reply(request, actions.open_race(request, read_object(request.body or b"{}")))


@api(schema.RACE_NOW)
def race_now(request: HttpRequest) -> HttpResponse:
    return _reply(request, actions.race_now(request, read_object(request.body or b"{}")))


@api(schema.RATING)
def rating(request: HttpRequest, race_id: str) -> HttpResponse:
    found, player = seen_by(request, race_id)
    if not (found.race.rated and found.seat_of(player)):
        raise Refusal("not_found", _("You are not racing here for a rating."))
    known = report(found, current_player(request))
    return found_or_pending(known._asdict() if known else None)


@api(schema.STATE)
def state(request: HttpRequest, race_id: str) -> HttpResponse:
    asked = request.GET.get("follow")
    follow = optional({"follow": as_number(asked) if asked else None}, "follow", int)
    return _reply(request, race_id, follow)


@api(*schema.ACTIONS.values())
def act(request: HttpRequest, race_id: str, action: str) -> HttpResponse:
    shown = actions.perform(request, race_id, action, read_object(request.body or b"{}"))
    if action == "leave" and snapshot.read(shown) is None:
        return json_response({"id": shown, "status": "over", "game": None, "players": []})
    return _reply(request, shown)


def seen_by(request: HttpRequest, race_id: str) -> tuple[Snapshot, int | None]:
    """The race, and the caller's player."""
    player = current_player(request)
    found = watching.read(race_id, [player.pk] if player and not only_reads(request) else [])
    if found is None:
        raise no_such_race()
    return found, player.pk if player else None


def _reply(request: HttpRequest, race_id: str, follow: int | None = None) -> HttpResponse:
    found, player = seen_by(request, race_id)
    if follow is not None and found.is_playing(player):
        raise Refusal("forbidden", _("Finish your own game before you watch another."))
    return json_response(Fragment(State(found).text(get_language(), player, follow)))
