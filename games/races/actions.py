"""Reading a request to open or change a race, whether it came as JSON or from a form."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.json_input import read_as
from games.core.limits import address_of
from games.core.names import named_player
from games.core.players import current_player, ensure_player, lock_player
from games.core.refusal import Refusal
from games.core.titles import TitleField
from games.core.wording import labelled
from games.models.race import RACE_TITLE_LENGTH, USUAL_MINUTES
from games.play.orders import read_order
from games.races import engagements, limits, lobby, naming, rounds, schema, series, watching
from games.races.computers import seating
from games.races.constants import no_such_race
from games.races.rated import pairing


def open_race(request: HttpRequest, data: dict[str, Any]) -> str:
    order = read_order({key: data.get(key) for key in ("difficulty", "cells", "any_card")})
    sent = read_as(schema.NewRace, data)
    settings = {
        "difficulty": order.difficulty or "",
        "cells": order.rules.cells,
        "any_card": order.rules.any_card,
        "public": bool(sent.public),
        "title": _title(sent.title),
        "rounds": sent.rounds,
        "minutes": sent.minutes or USUAL_MINUTES,
    }
    name, computers = sent.name, sent.computers or []
    limits.RACES_PER_ADDRESS.charge(address_of(request))
    player = named_player(request, name)
    limits.RACES_PER_PLAYER.charge(player.pk)
    return lobby.open_race(player, computers, **settings).id


def race_now(request: HttpRequest, data: dict[str, Any]) -> str:
    name = read_as(schema.Searching, data).name
    limits.RACES_PER_ADDRESS.charge(address_of(request))
    player = named_player(request, name)
    limits.SEARCHES_PER_PLAYER.charge(player.pk)
    return pairing.search(player)


def perform(request: HttpRequest, race_id: str, action: str, data: dict[str, Any]) -> str:
    """Returns the id of the race that the caller should see next."""
    if action == "join":
        return _join(request, race_id, data)
    found = watching.read(race_id)
    if found is None:
        raise no_such_race()
    race_id, player = found.race.id, current_player(request)
    if player is None:
        raise Refusal("forbidden", _("You are not in this race."))
    limits.RACE_CHANGES.charge(player.pk)
    match action:
        case "leave":
            lobby.leave(race_id, player)
        case "sit-out":
            lobby.sit_out(race_id, player)
        case "remove":
            lobby.remove(race_id, player, read_as(schema.ChosenSeat, data).seat)
        case "readmit":
            lobby.readmit(race_id, player, read_as(schema.ChosenSeat, data).seat)
        case "computers":
            seating.choose(race_id, player, read_as(schema.ChosenComputers, data).computers)
        case "start":
            rounds.start(race_id, player, _new_difficulty(data))
        case "end":
            rounds.end(race_id, player)
        case "rematch":
            return rounds.rematch(race_id, player)
    return race_id


def _join(request: HttpRequest, race_id: str, data: dict[str, Any]) -> str:
    """The id of any round leads to the latest, so a link or a form never goes stale."""
    sent = read_as(schema.Joining, data)
    name, wait = sent.name, sent.wait
    if series.current(race_id) is None:
        raise no_such_race()
    player = ensure_player(request)
    limits.RACE_CHANGES.charge(player.pk)
    while race := series.current(race_id):
        with transaction.atomic():  # a name that is refused is not kept
            lock_player(player)
            engagements.lock_races([player], race.id)
            # Otherwise a round opened or closed before the lock was had, and we look again.
            if series.current(race_id) == race:
                may_wait = race.rounds is not None if wait is None else wait
                player = named_player(request, name)
                if name or not race.seats.filter(player=player).exists():
                    naming.check_free(race, player)
                lobby.join(race.id, player, may_wait=may_wait)
                return race.id
    raise no_such_race()


def _new_difficulty(data: dict[str, Any]) -> str | None:
    if "difficulty" not in data:
        return None
    return read_order({"difficulty": data["difficulty"]}).difficulty or ""


def _title(text: str | None) -> str:
    try:
        return str(TitleField(max_length=RACE_TITLE_LENGTH, required=False).clean(text))
    except ValidationError as error:
        raise Refusal("malformed", labelled(_("Title"), error.messages[0])) from None
