"""Starring a game, with a note, to find it again. Only its player sees either."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.core import limits
from games.core.json_input import read_as, read_object
from games.core.refusal import Refusal, no_such_game
from games.core.responses import api, json_response
from games.history import schema
from games.models import Game, Star
from games.models.star import NOTE_LENGTH
from games.play.lookup import find_game, owns


@api(schema.READ_STAR, schema.SET_STAR)
def view(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_game(game_id)
    if game is None or not owns(request, game):
        raise no_such_game()
    if request.method == "POST":
        limits.COMMANDS.charge(game.player_id)
        sent = read_as(schema.StarChange, read_object(request.body))
        _set(game, on=sent.on, note=_checked(sent.note))
    star = Star.objects.filter(game=game).first()
    return json_response({"on": star is not None, "note": star.note if star else ""})


def _checked(note: str | None) -> str | None:
    if note is None:
        return None
    if len(note := note.strip()) > NOTE_LENGTH:
        message = _("A note may be at most %(most)s characters.") % {"most": NOTE_LENGTH}
        raise Refusal("malformed", message)
    if "\0" in note:  # PostgreSQL takes none
        raise Refusal("malformed", _("A note cannot hold a null character."))
    return note


@transaction.atomic
def _set(game: Game, *, on: bool, note: str | None) -> None:
    """With no note, a star keeps the one that it has."""
    # The lock holds back the game's erasure, and another tab's star.
    if not Game.objects.select_for_update().filter(id=game.id).exists():
        raise no_such_game()
    if on:
        Star.objects.update_or_create(game=game, defaults={} if note is None else {"note": note})
    else:
        Star.objects.filter(game=game).delete()
