"""Choosing a player's next puzzle."""

from random import Random

from django.db.models import Exists, OuterRef

from games.core.ratings import Rating
from games.models import Player, Puzzle

# Aiming this many deviations low starts a newcomer easy, and leaves a regular solving about 60%.
_CAUTION = 1.4
_VARIETY = 60  # points either way
_NEAREST = 4
_chance = Random()


def aim_for(rating: Rating, chance: Random) -> float:
    return rating.points - _CAUTION * rating.deviation + chance.uniform(-_VARIETY, _VARIETY)


def next_puzzle(player: Player, rating: Rating) -> Puzzle | None:
    """One that the player has not tried, a little under their rating. None if there is none."""
    aim = aim_for(rating, _chance)
    untried = Puzzle.objects.exclude(Exists(player.puzzle_attempts.filter(puzzle=OuterRef("id"))))
    above = untried.filter(rating__gte=aim).order_by("rating")[:_NEAREST]
    below = untried.filter(rating__lt=aim).order_by("-rating")[:_NEAREST]
    nearest = sorted([*above, *below], key=lambda puzzle: abs(puzzle.rating - aim))[:_NEAREST]
    return _chance.choice(nearest) if nearest else None
