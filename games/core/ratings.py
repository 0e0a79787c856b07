"""Ratings that move game by game, each kept as a row for every game that moved it.

A row is rated after the commit that ends its game, by whoever next needs the rating, who holds the
player's lock meanwhile. Since a game has one row, a crash can neither skip nor repeat it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from games.core import bulk
from games.models.rating import RatedGame

Row = TypeVar("Row", bound=RatedGame)


class Rating(NamedTuple):
    points: float
    deviation: float


class Meeting(NamedTuple):
    """Whom or what a player met in a game, as it was rated then, and how that went."""

    opponent: Rating
    won: bool


NEWCOMER = Rating(1500, 350)
RESULT = ("place", "rating", "deviation", "change")  # the fields that `enter` fills in
# With this beta, 400 points are odds of about ten to one. Tau lets a settled rating still move.
_MODEL = PlackettLuce(mu=NEWCOMER.points, sigma=NEWCOMER.deviation, beta=120, tau=8)


def after(player: Rating, opponent: Rating, *, won: bool) -> tuple[Rating, Rating]:
    """Both ratings after a game."""
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*opponent)]]
    (one,), (other,) = _MODEL.rate(teams, ranks=[1, 2] if won else [2, 1])
    return Rating(one.mu, one.sigma), Rating(other.mu, other.sigma)


def latest(rows: QuerySet[Row]) -> tuple[int, Rating]:
    """How many of a player's rows are rated, and the rating after the last."""
    rated = rows.filter(place__gt=0).order_by("-place")
    last: Any = rated.values_list("place", "rating", "deviation").first()  # none of them null
    return (last[0], Rating(*last[1:])) if last else (0, NEWCOMER)


def waiting(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Those whose games have ended and are not yet rated, in the order to rate them."""
    unrated = rows.filter(place=None, game__final=True)
    return unrated.select_related("game").order_by("game__ended_at", "game")


def enter(row: RatedGame, place: int, before: Rating, meeting: Meeting) -> tuple[Rating, Rating]:
    """Fill in the row, in memory, and return both ratings after it. A void game moves neither."""
    player, opponent = before, meeting.opponent
    if not row.game.void:
        player, opponent = after(player, opponent, won=meeting.won)
    row.place, (row.rating, row.deviation) = place, player
    row.change = round(player.points) - round(before.points)
    return player, opponent


def recount(rows: QuerySet[Row], meeting_of: Callable[[Row], Meeting]) -> None:
    """Work out a player's ratings afresh, as after a void. No opponent's rating moves again."""
    rated = rows.exclude(place=None).select_related("game").order_by("game__ended_at", "place")
    rating, changed = NEWCOMER, []
    for place, row in enumerate(rated, 1):
        before = [getattr(row, name) for name in RESULT]
        rating = enter(row, place, rating, meeting_of(row))[0]
        if before != [getattr(row, name) for name in RESULT]:
            changed.append(row)
    bulk.update(changed, RESULT)
