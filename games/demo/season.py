"""A few weeks in the life of a small site."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.demo import scripts
from games.demo.scripts import play
from games.engine import MAX_DEAL, STANDARD, Rules, deal
from games.models import Deal, Event, Game, Player, Star
from games.play import par
from games.play.apply import Entry, fresh_game

PREFIX = "simulated-"
PEOPLE = {
    **dict.fromkeys(["heron", "lynx"], scripts.EXPERT),
    **dict.fromkeys(["otter", "finch", "badger", "wren", "marten"], scripts.REGULAR),
    **dict.fromkeys(["vole", "newt", "moth"], scripts.BEGINNER),
}
_RULES = [*[STANDARD] * 8, Rules(6, False), Rules(7, False), Rules(8, True)]
_STAR_EVERY, _NOTE = 20, "Worth another try."


class Played(NamedTuple):
    name: str
    game: Game
    log: list[Entry]


def has_data() -> bool:
    """Staff, and the game that opening the site deals, do not count."""
    accounts = get_user_model().objects.filter(is_staff=False)
    return accounts.exists() or Game.objects.filter(started=True).exists()


def simulated_players() -> QuerySet[Player]:
    return Player.objects.filter(user__username__startswith=PREFIX).order_by("id")


def player_called(name: str, days: int) -> Player:
    """With no password, so that nobody can log in to it."""
    if player := simulated_players().filter(user__username=PREFIX + name).first():
        return player
    joined = timezone.now() - timedelta(days=days)
    user = get_user_model().objects.create_user(PREFIX + name, password=None, date_joined=joined)
    return Player.objects.create(user=user, created_at=joined)


def last_days(count: int) -> list[date]:
    return [timezone.now().date() - timedelta(days=ago) for ago in reversed(range(count))]


def play_day(day: date, dice: Random) -> Iterator[Played]:
    for name in dice.choices(list(PEOPLE), k=dice.randint(2, 7)):
        number = dice.randint(1, MAX_DEAL)
        dealt = Deal.objects.holding(deal(number, dice.choice(_RULES)), number)
        par.solve_now(dealt)
        game = fresh_game(dealt, moment_in(day, dice))
        yield Played(name, game, play(game, PEOPLE[name], dice))


def play_first_deal(day: date, dice: Random) -> Iterator[Played]:
    """Have some simulated players play deal 1, so that its end screen says how others fared."""
    dealt = Deal.objects.holding(deal(1), 1)
    par.solve_now(dealt)
    for name in list(PEOPLE)[::2]:
        game = fresh_game(dealt, moment_in(day, dice))
        yield Played(name, game, play(game, PEOPLE[name], dice))


@transaction.atomic
def store(season: Sequence[Played], days: int) -> None:
    names = dict.fromkeys([*PEOPLE, *(played.name for played in season)])
    players = {name: player_called(name, days) for name in names}
    for played in season:
        played.game.player = players[played.name]
    Game.objects.bulk_create(played.game for played in season)
    Event.objects.bulk_create(Event(**entry._asdict()) for played in season for entry in played.log)
    Star.objects.bulk_create(Star(game=played.game, note=_NOTE) for played in season[::_STAR_EVERY])


def moment_in(day: date, dice: Random) -> datetime:
    """A random moment on that day, early enough that a game dealt then is over by now."""
    midnight = datetime.combine(day, time(), UTC)
    latest = min(midnight + timedelta(hours=23), timezone.now() - timedelta(hours=1))
    return latest - max(latest - midnight, timedelta(minutes=30)) * dice.random()
