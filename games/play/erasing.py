"""Deleting a player and all that is theirs."""

from contextlib import suppress
from datetime import UTC, datetime

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models import QuerySet

from games.core import records
from games.core.refusal import OUTAGES
from games.models import Deal, Game, Player

_GAMES_AT_ONCE = 25
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def erase_account(user: AbstractBaseUser) -> None:
    """The account goes at once. If the rest is cut short, housekeeping finds an expired guest."""
    with transaction.atomic():
        player = Player.objects.select_for_update().filter(user_id=user.pk).first()
        if player:
            for each in records.kept():
                each.before_erase(player)
            player.user, player.seen_at = None, _LONG_AGO
            player.save(update_fields=["user", "seen_at"])
        user.delete()
    if player:
        with suppress(*OUTAGES):
            erase_player(player)


def erase_player(player: Player) -> None:
    erase_games(player.games.all())
    with transaction.atomic():
        # A game that another tab is dealing is stored before this lock is got, or not at all.
        if Player.objects.select_for_update().filter(pk=player.pk).first():
            erase_games(player.games.all())
            player.delete()


def erase_games(games: QuerySet[Game]) -> None:
    """A few at a time, since everyone's moves wait while SQLite is being written."""
    while some := dict(games.values_list("id", "deal")[:_GAMES_AT_ONCE]):
        with transaction.atomic():
            # The lock holds back a move, whose event would be left with no game.
            locked = games.filter(id__in=some).select_for_update().order_by("id")
            Game.objects.filter(id__in=list(locked.values_list("id", flat=True))).delete()
            # A board that the player typed in is theirs too, unless someone else has played it.
            # A numbered deal stays, so that it is solved only once.
            Deal.objects.filter(id__in=some.values(), number=None, games=None, daily=None).delete()
