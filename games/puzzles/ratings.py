"""Rating players and puzzles against each other.

An attempt is rated after the commit that ends its game, by whoever next needs the rating. One
transaction fills in the attempt and moves its puzzle, so a crash can neither skip nor repeat it.
"""

from typing import Any, NamedTuple

from django.db import transaction
from openskill.models import PlackettLuce

from games.core import bulk
from games.core.side_writes import on_the_side
from games.models import Player, Puzzle, PuzzleAttempt, Status


class Rating(NamedTuple):
    points: float
    deviation: float


NEWCOMER = Rating(1500, 350)
NEW_PUZZLE_DEVIATION = 200
# With this beta, 400 points are odds of about ten to one. Tau lets a settled rating still move.
_MODEL = PlackettLuce(mu=NEWCOMER.points, sigma=NEWCOMER.deviation, beta=120, tau=8)
_RESULT = ("place", "rating", "deviation", "change")


def after(player: Rating, puzzle: Rating, *, solved: bool) -> tuple[Rating, Rating]:
    """Both ratings after an attempt."""
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    (one,), (other,) = _MODEL.rate(teams, ranks=[1, 2] if solved else [2, 1])
    return Rating(one.mu, one.sigma), Rating(other.mu, other.sigma)


def rating_of(player: Player | None) -> Rating:
    """As it stands after every attempt that has ended."""
    if player is None:
        return NEWCOMER
    catch_up(player)
    return _latest(player)[1]


@on_the_side()
def catch_up(player: Player) -> None:
    """Rate the player's attempts that have ended since the last time."""
    waiting = player.puzzle_attempts.filter(place=None, game__final=True)
    if not waiting.exists():
        return
    with transaction.atomic():
        lock(player)
        attempts = list(waiting.select_related("game").order_by("game__ended_at", "game"))
        ids = [attempt.puzzle_id for attempt in attempts]
        # Locking in one order keeps two players from deadlocking.
        puzzles = {
            p.id: p for p in Puzzle.objects.select_for_update().filter(id__in=ids).order_by("id")
        }
        rated, rating = _latest(player)
        for place, attempt in enumerate(attempts, rated + 1):
            puzzle = puzzles[attempt.puzzle_id]
            attempt.puzzle_rating, attempt.puzzle_deviation = puzzle.rating, puzzle.deviation
            rating, (puzzle.rating, puzzle.deviation) = _rate(attempt, place, rating)
        bulk.update(attempts, ["puzzle_rating", "puzzle_deviation", *_RESULT])
        bulk.update(list(puzzles.values()), ["rating", "deviation"])


@transaction.atomic
def recount(player: Player) -> None:
    """Work out the player's ratings afresh, as after a void. No puzzle's rating moves again."""
    lock(player)
    catch_up(player)
    rated = player.puzzle_attempts.exclude(place=None).select_related("game")
    rating, changed = NEWCOMER, []
    for place, attempt in enumerate(rated.order_by("game__ended_at", "place"), 1):
        before = [getattr(attempt, name) for name in _RESULT]
        rating = _rate(attempt, place, rating)[0]
        if before != [getattr(attempt, name) for name in _RESULT]:
            changed.append(attempt)
    bulk.update(changed, _RESULT)


def lock(player: Player) -> None:
    """Hold back, until the commit, anything else that deals or rates this player's puzzles."""
    Player.objects.select_for_update().filter(pk=player.pk).first()


def _latest(player: Player) -> tuple[int, Rating]:
    """How many attempts are rated, and the rating after the last."""
    rated = player.puzzle_attempts.filter(place__gt=0).order_by("-place")
    last: Any = rated.values_list("place", "rating", "deviation").first()  # none of them null
    return (last[0], Rating(*last[1:])) if last else (0, NEWCOMER)


def _rate(attempt: PuzzleAttempt, place: int, before: Rating) -> tuple[Rating, Rating]:
    """Fill in the attempt, and return the player's rating and the puzzle's after it."""
    assert attempt.puzzle_rating is not None and attempt.puzzle_deviation is not None
    player, puzzle = before, Rating(attempt.puzzle_rating, attempt.puzzle_deviation)
    if not attempt.game.void:
        player, puzzle = after(player, puzzle, solved=attempt.game.status == Status.WON)
    attempt.place, (attempt.rating, attempt.deviation) = place, player
    attempt.change = round(player.points) - round(before.points)
    return player, puzzle
