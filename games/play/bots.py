"""An account's declaring itself a program."""

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import Q

from games.core import records
from games.core.players import lock_player
from games.models import Player
from games.play import kinds


def has_ranked_games(player: Player) -> bool:
    """One that is still in play counts too."""
    contests = (Q(kind=kind.name) & kind.ranked_if for kind in kinds.every() if kind.is_contest)
    games = player.games.filter(started=True, practice=False, void=False)
    return games.filter(Q(*contests, _connector=Q.OR)).exists()


@transaction.atomic
def declare(player: Player) -> bool:
    """It is for good. False if the account has ranked games, and so may not."""
    lock_player(player)  # holds back a ranked game that is being dealt
    if has_ranked_games(player):
        return False
    get_user_model().objects.filter(player=player).update(is_bot=True)
    records.player_changed()
    return True
