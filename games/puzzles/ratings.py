"""Rating players and puzzles against each other.

One transaction fills in an attempt and moves its puzzle.
"""

from django.db import transaction

from games.core import bulk, ratings
from games.core.ratings import NEWCOMER, Meeting, Rating
from games.core.side_writes import on_the_side
from games.core.unranked import is_unranked
from games.models import Player, Puzzle, PuzzleAttempt, Status

NEW_PUZZLE_DEVIATION = 200


def rating_of(player: Player | None) -> Rating:
    """As it stands after every attempt that has ended."""
    if player is None:
        return NEWCOMER
    catch_up(player)
    return ratings.latest(player.puzzle_attempts.all())[1]


@on_the_side()
def catch_up(player: Player) -> None:
    """Rate the player's attempts that have ended since the last time."""
    waiting = ratings.waiting(player.puzzle_attempts.all())
    if not waiting.exists():
        return
    with transaction.atomic():
        lock(player)
        attempts = list(waiting)
        ids = [attempt.puzzle_id for attempt in attempts]
        # Locking in one order keeps two players from deadlocking.
        puzzles = {
            p.id: p for p in Puzzle.objects.select_for_update().filter(id__in=ids).order_by("id")
        }
        rated, rating = ratings.latest(player.puzzle_attempts.all())
        for place, attempt in enumerate(attempts, rated + 1):
            puzzle = puzzles[attempt.puzzle_id]
            attempt.puzzle_rating, attempt.puzzle_deviation = puzzle.rating, puzzle.deviation
            rating, moved = ratings.enter(attempt, place, rating, _meeting(attempt))
            puzzle.rating, puzzle.deviation = moved
        bulk.update(attempts, ["puzzle_rating", "puzzle_deviation", *ratings.RESULT])
        if not is_unranked(player):
            bulk.update(list(puzzles.values()), ["rating", "deviation"])


@transaction.atomic
def recount(player: Player) -> None:
    """Work out the player's ratings afresh, as after a void. No puzzle's rating moves again."""
    lock(player)
    catch_up(player)
    ratings.recount(player.puzzle_attempts.all(), _meeting)


def lock(player: Player) -> None:
    """Hold back, until the commit, anything else that deals or rates this player's puzzles."""
    Player.objects.select_for_update().filter(pk=player.pk).first()


def _meeting(attempt: PuzzleAttempt) -> Meeting:
    assert attempt.puzzle_rating is not None and attempt.puzzle_deviation is not None
    puzzle = Rating(attempt.puzzle_rating, attempt.puzzle_deviation)
    return Meeting(puzzle, won=attempt.game.status == Status.WON)
