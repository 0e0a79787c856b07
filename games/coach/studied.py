"""Which games the coach may speak of.

A study is stored for good. Whether it counts is asked of its game each time, so a void or a login
needs no repair.
"""

from django.db.models import QuerySet

from games.models import Deal, Game, Study
from games.models.game import counted
from games.play import spoilers

_LIFTED_AT_ONCE = 200


def worth_studying(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(counted(), final=True, assisted=False)


def unstudied(games: QuerySet[Game]) -> QuerySet[Game]:
    return worth_studying(games).filter(study=None)


def secret_among(games: QuerySet[Game]) -> set[str]:
    """The ids of the studied games whose cards are still a contest's secret."""
    marked = games.filter(study__secret=True).select_related("deal")
    return {game.id for game in marked if spoilers.why_secret(game.deal)}


def lift_secrets() -> None:
    """Unmark the studies of contests that are over, so that pages need not ask again."""
    marked = Study.objects.filter(secret=True)
    for deal in Deal.objects.filter(id__in=marked.values("game__deal")):
        if not spoilers.why_secret(deal):
            ids = list(marked.filter(game__deal=deal).values_list("game", flat=True))
            # A few at a time, since moves wait while SQLite is being written.
            for start in range(0, len(ids), _LIFTED_AT_ONCE):
                marked.filter(game__in=ids[start : start + _LIFTED_AT_ONCE]).update(secret=False)
