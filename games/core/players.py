"""Finding the player behind a request."""

from collections.abc import Iterable
from typing import Any

from django.contrib.auth import SESSION_KEY, get_user_model
from django.http import HttpRequest
from django.utils import timezone

from games.core import limits
from games.core.refusal import account_changed
from games.core.sessions import RENEWED_EVERY, session_of
from games.models import Player

GUEST_KEY = "guest"
# Each of a guest's requests asks this, and the ORM takes longer to write it than to run it.
_GUEST = "SELECT * FROM games_player WHERE id = %s AND user_id IS NULL"


def current_player(request: HttpRequest) -> Player | None:
    """The caller's player, or None for a visitor who has stored nothing yet."""
    if "player" not in request.__dict__:
        request.__dict__["player"] = _find(request)
    player: Player | None = request.__dict__["player"]
    return player


def ensure_player(request: HttpRequest) -> Player:
    """The caller's player, made a guest on first need."""
    player = current_player(request)
    if player is None:
        player = request.__dict__["player"] = _new_guest(request)
    return player


def lock_player(player: Player) -> None:
    """Hold back a login or a second tab until the commit. Take this lock before any other.

    If the player has just logged in or been deleted, VanishedPlayerMiddleware answers what this
    raises.
    """
    # With the key locked too, two players who each store a row about the other would deadlock.
    Player.objects.select_for_update(no_key=True).get(pk=player.pk, user=player.user_id)


def lock_players(ids: Iterable[Any]) -> None:
    """The same for all of these who still exist, always in one order."""
    list(
        Player.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk").values("pk")
    )


def has_vanished(request: HttpRequest) -> bool:
    """Whether the guest or account that this request found has since logged in or been deleted."""
    if request.user.is_authenticated:
        return not get_user_model().objects.filter(pk=request.user.pk).exists()
    guest = request.__dict__.get("player")
    return guest is not None and not Player.objects.filter(pk=guest.pk, user=None).exists()


def forget_guest(request: HttpRequest) -> None:
    del request.session[GUEST_KEY]
    request.__dict__.pop("player", None)


def note_visit(request: HttpRequest) -> None:
    """Once a day, put off the expiry of a returning player's session and guest data."""
    player, now = current_player(request), timezone.now()
    if player and now - player.seen_at > RENEWED_EVERY:
        if request.session.session_key:  # a token has none
            request.session.save()
        Player.objects.filter(pk=player.pk, user=player.user_id).update(seen_at=now)


def _new_guest(request: HttpRequest) -> Player:
    session = session_of(request)
    if session.was_just_replaced:
        raise account_changed()
    limits.GUESTS_PER_ADDRESS.charge(limits.address_of(request))
    with session.storing():
        guest = Player.objects.create()
        # The session may still name an account that has been deleted or banned. The next login
        # would then empty it, guest and all.
        session.pop(SESSION_KEY, None)
        session[GUEST_KEY] = guest.pk
    return guest


def _find(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        return Player.objects.select_related("user").get_or_create(user=request.user)[0]
    guest = request.session.get(GUEST_KEY)
    return next(iter(Player.objects.raw(_GUEST, [guest])), None) if guest else None
