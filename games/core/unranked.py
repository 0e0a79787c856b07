"""Who is on no leaderboard, and moves nobody's rating: the banned, and bots.

Rankings leave them out as they are read, so a ban or a guest's login to a bot needs no repair.
"""

from django.db.models import Q, QuerySet

from games.models import Player

# For rows with a `player`, in a ranking that has no guests either.
RANKED_ACCOUNT = Q(player__user__is_active=True, player__user__is_bot=False)


def unranked_players() -> QuerySet[Player]:
    """For a long list to leave out, without joining each of its rows to an account."""
    return Player.objects.filter(Q(user__is_active=False) | Q(user__is_bot=True))


def is_unranked(player: Player) -> bool:
    """It asks the database, so the answer holds for as long as the player is locked."""
    return not player.is_guest and unranked_players().filter(pk=player.pk).exists()
