"""Tournaments over HTTP, as JSON."""

from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.core.json_input import read_as, read_object
from games.core.names import public_names
from games.core.paging import places_asked
from games.core.players import current_player, ensure_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.core.wording import labelled
from games.models import Tournament
from games.tournaments import access, attempts, changes, schema, table, totals
from games.tournaments.forms import TournamentForm


@api(schema.MAKE)
def make(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        raise Refusal("forbidden", _("Log in first."))
    player, keys = ensure_player(request), _read_keys(read_object(request.body))
    form = TournamentForm(player, keys)
    if keys["club"] is not None and keys["club"] not in form.clubs:
        raise Refusal("not_found", _("There is no such club, or you are not one of its members."))
    if not form.is_valid():
        key, errors = next(iter(form.errors.items()))
        raise Refusal("malformed", labelled(f"“{key}”", errors[0]))
    made = changes.make(form.tournament(), player)
    return json_response({"id": made.id, "url": made.get_absolute_url()})


@api(schema.RESULTS)
def results(request: HttpRequest, tournament_id: str) -> HttpResponse:
    start, stop = places_asked(request, schema.ROWS)
    tournament = _caught_up(request, tournament_id)
    places = table.places(tournament, start, stop)
    names = public_names(entry.player_id for _rank, entry in places)
    rows = [
        {"name": str(names[place.entry.player_id]), **_figures(place)}
        for place in places
        if place.entry.player_id in names
    ]
    return json_response(
        {
            "id": tournament.id,
            "title": None if tournament.cancelled else tournament.title,
            "status": tournament.status,
            "deals": tournament.deal_count,
            "difficulty": tournament.difficulty or None,
            **{key: getattr(tournament, key) for key in ("starts_at", "ends_at", "weekly")},
            "cancelled": tournament.cancelled,
            "players": table.size(tournament),
            "results": rows,
        }
    )


@api(schema.OWN_ENTRY)
def own_entry(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, player = _caught_up(request, tournament_id), current_player(request)
    place, progress = table.place_of(tournament, player), attempts.progress_of(tournament, player)
    return json_response(
        {
            "status": tournament.status,
            "players": table.size(tournament),
            "result": place and _figures(place),
            "games": [{"id": each.game, "points": each.points} for each in progress.scores],
            "next": progress.next_number,
        }
    )


def _caught_up(request: HttpRequest, tournament_id: str) -> Tournament:
    tournament = access.find(tournament_id, current_player(request))
    totals.catch_up([tournament])
    return tournament


def _figures(place: table.Place) -> dict[str, int]:
    names = ("points", "won", "played", "clock_ms")
    return {"rank": place.rank} | {name: getattr(place.entry, name) for name in names}


def _read_keys(data: dict[str, Any]) -> dict[str, Any]:
    sent = read_as(schema.NewTournament, data)
    return msgspec.structs.asdict(sent) | {
        "starts_at": None if sent.starts_at is None else _read_time("starts_at", sent.starts_at),
        "ends_at": _read_time("ends_at", sent.ends_at),
    }


def _read_time(key: str, text: str) -> datetime:
    with suppress(ValueError):
        if (time := datetime.fromisoformat(text)).tzinfo:
            return time
    message = _("“%(key)s” must be a time with its zone, such as 2027-01-31T18:00:00Z.")
    raise Refusal("malformed", message % {"key": key})
