"""The results that wait for review.

Wins are screened after the fact, so a move never waits for it and a crash never loses a flag.
"""

from collections import defaultdict

from django.db import transaction
from django.db.models import Q, QuerySet

from games.core.side_writes import on_the_side
from games.models import Event, Game, Status
from games.models.game import ORDINARY
from games.models.moderation import Flag
from games.moderation.signs import Tick, signs_of
from games.play import kinds

_BATCH = 100
_OF_A_BOT = Q(game__player__user__is_bot=True)


def waiting() -> QuerySet[Flag]:
    """A guest's flag has nothing left to decide once they have logged in to a bot."""
    return Flag.objects.filter(cleared=False, game__void=False).exclude(_OF_A_BOT)


def unscreened() -> QuerySet[Game]:
    """An assisted win is in no ranking, so there is nothing in it to judge."""
    wins = Game.objects.filter(status=Status.WON, assisted=False, screened=False)
    screened = Q(pk__in=[])
    for kind in kinds.every():
        if kind.wins_are_screened:
            screened |= Q(kind=kind.name) & kind.ranked_if
    return wins.exclude(kind=ORDINARY).filter(screened)  # as game_unscreened words it


def screen_some() -> bool:
    """Screen as many wins as a page can wait for, and say whether more remain."""
    with on_the_side():
        return _screen_a_batch()
    return True


@on_the_side()
def screen_all() -> None:
    while _screen_a_batch():
        pass


@on_the_side()
def screen_game(game: Game) -> None:
    _screen(list(unscreened().select_related("deal").filter(id=game.id)))


def _screen_a_batch() -> bool:
    games = list(unscreened().select_related("deal").order_by("ended_at")[: _BATCH + 1])
    _screen(games[:_BATCH])
    return len(games) > _BATCH


def _screen(games: list[Game]) -> None:
    if not games:
        return
    logs: defaultdict[str, list[Tick]] = defaultdict(list)
    events = Event.objects.filter(game__in=games).order_by("game_id", "version")
    for game_id, move, clock_ms in events.values_list("game_id", "move", "clock_ms"):
        logs[game_id].append(Tick(move, clock_ms))
    signs = {game.id: signs_of(game, logs[game.id]) for game in games}
    with transaction.atomic():
        # Another process may have screened some of them meanwhile, or deleted their player.
        locked = Game.objects.select_for_update().filter(id__in=signs, screened=False)
        ids = set(locked.order_by("id").values_list("id", flat=True))
        of_people = set(
            Game.objects.filter(id__in=ids)
            .exclude(player__user__is_bot=True)
            .values_list("id", flat=True)
        )
        flagged = [game for game in games if game.id in of_people and signs[game.id]]
        Flag.objects.bulk_create(Flag(game=game, signs=signs[game.id]) for game in flagged)
        Game.objects.filter(id__in=ids).update(screened=True)
