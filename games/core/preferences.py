"""The player's settings. The server keeps them and leaves their meaning to the pages."""

import re

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.core import features, limits, schema
from games.core.json_input import read_object
from games.core.players import current_player, ensure_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.models import Player

_WORD = re.compile(r"[a-z0-9_-]{1,32}")
_MOST_SETTINGS = 50


@api(schema.READ_PREFERENCES, schema.CHANGE_PREFERENCES)
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        found = current_player(request)
        return json_response(found.preferences if found else {})
    return json_response(change(request, read_object(request.body)).preferences)


def change(request: HttpRequest, changes: dict[str, object]) -> Player:
    for name, value in changes.items():
        _check(name, value)
    player = ensure_player(request)
    limits.COMMANDS.charge(player.pk)
    with transaction.atomic():
        player = Player.objects.select_for_update().get(pk=player.pk)
        player.preferences = merged(player.preferences, changes)
        if len(player.preferences) > _MOST_SETTINGS:
            raise Refusal("malformed", _("That is too many settings."))
        player.save(update_fields=["preferences"])
    return player


def merged(older: dict[str, object], newer: dict[str, object]) -> dict[str, object]:
    """The newer wins, but for bits, such as things done: any tab or device may have set one."""
    both = older | newer
    for name in (name for feature in features.every for name in feature.bit_preferences):
        before, after = older.get(name), newer.get(name)
        if isinstance(before, int) and isinstance(after, int):
            both[name] = before | after
    return both


def _check(name: str, value: object) -> None:
    is_simple = isinstance(value, int) or (isinstance(value, str) and _WORD.fullmatch(value))
    if not (_WORD.fullmatch(name) and is_simple):
        message = _("The setting “%(name)s” must be a short word, a whole number, true or false.")
        raise Refusal("malformed", message % {"name": name[:32]})
