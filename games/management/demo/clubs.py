"""A club of the simulated players, and a profile that shows its history."""

from datetime import timedelta
from random import Random

from django.db import transaction

from games.clubs import changes
from games.management.demo import scripts
from games.management.demo.season import simulated_players
from games.models import Club, Player, Profile
from games.puzzles import attempts

_MOST_MEMBERS = 8
_PUZZLES = 3


@transaction.atomic
def add() -> Club:
    """Its owner has the open profile."""
    owner, *others = simulated_players()[:_MOST_MEMBERS]
    club = changes.create(owner, "Simulated Riverbank Club")
    for player in others:
        changes.join(player, club.token)
    Profile.objects.create(player=owner, shows_history=True)
    _solve_puzzles(owner)
    return club


def _solve_puzzles(player: Player) -> None:
    dice = Random(8)
    for hours_ago in range(_PUZZLES, 0, -1):
        game = attempts.begin_next(player)
        game.created_at = game.touched_at = game.created_at - timedelta(hours=hours_ago)
        scripts.play_and_store(game, scripts.EXPERT._replace(strays=0), dice)
