"""Which games the coach may speak of.

A study is stored for good. Whether it counts is asked of its game each time, so a void or a login
needs no repair.
"""

from django.db.models import QuerySet

from games.models import Deal, Game, Mistake, Player, Study
from games.models.game import counted
from games.play import spoilers


def worth_studying(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(counted(), final=True, assisted=False)


def games_of(player: Player) -> QuerySet[Game]:
    """Studied or not, but none that is known to be on a contest's secret cards."""
    once_secret = Study.objects.filter(secret=True, game__player=player)
    games = (study.game for study in once_secret.select_related("game__deal"))
    secret = [game.id for game in games if spoilers.why_secret(game.deal)]
    return worth_studying(player.games.exclude(id__in=secret))


def mistakes_of(player: Player) -> QuerySet[Mistake]:
    """Before showing one's position, also ask `spoilers.why_withheld` about its game."""
    return Mistake.objects.filter(game__in=games_of(player)).select_related("game__deal")


def lift_secrets() -> None:
    """Unmark the studies of contests that are over, so that pages need not ask again."""
    marked = Study.objects.filter(secret=True)
    for deal in Deal.objects.filter(id__in=marked.values("game__deal")):
        if not spoilers.why_secret(deal):
            marked.filter(game__deal=deal).update(secret=False)
