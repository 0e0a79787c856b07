"""A few weeks in the life of a small site."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.daily.deals import daily_deal
from games.engine import MAX_DEAL, STANDARD, Rules, deal
from games.management.demo import scripts
from games.management.demo.scripts import play
from games.models import Deal, Event, Game, Player
from games.moderation import queue
from games.play import par
from games.play.apply import Entry, fresh_game

PREFIX = "simulated-"
_PEOPLE = {
    **dict.fromkeys(["heron", "lynx"], scripts.EXPERT),
    **dict.fromkeys(["otter", "finch", "badger", "wren", "marten"], scripts.REGULAR),
    **dict.fromkeys(["vole", "newt", "moth"], scripts.BEGINNER),
}
_CHEATS = {"racer": scripts.RACER, "metronome": scripts.METRONOME, "copyist": scripts.COPYIST}
_STYLES = _PEOPLE | _CHEATS
_RULES = [*[STANDARD] * 8, Rules(6, False), Rules(7, False), Rules(8, True)]
_FRIDAY = 4  # dailies are hard from here to Sunday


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


def add_player(name: str, first_seen: datetime, last_seen: datetime) -> Player:
    # With no password, nobody can log in to it.
    user = get_user_model().objects.create_user(name, password=None, date_joined=first_seen)
    return Player.objects.create(user=user, created_at=first_seen, seen_at=last_seen)


def play_day(day: date, dice: Random) -> Iterator[Played]:
    for name in dice.sample(list(_PEOPLE), dice.randint(3, 6)):
        yield _play_daily(name, day, dice)
    for name in dice.choices(list(_PEOPLE), k=dice.randint(2, 7)):
        number = dice.randint(1, MAX_DEAL)
        dealt = Deal.objects.holding(deal(number, dice.choice(_RULES)), number)
        par.solve_now(dealt)
        game = fresh_game(dealt, _moment(day, dice))
        yield Played(name, game, play(game, _STYLES[name], dice))


def play_cheats(days: Sequence[date], dice: Random) -> Iterator[Played]:
    yield _play_daily("racer", days[-1], dice)
    yield _play_daily("metronome", days[-2:][0], dice)
    for day in [day for day in days if day.weekday() >= _FRIDAY][-1:]:
        yield _play_daily("copyist", day, dice)


def store(season: Sequence[Played]) -> None:
    """All at once, so that an interrupted run leaves the site empty."""
    with transaction.atomic():
        for name in _STYLES:
            if games := [played.game for played in season if played.name == name]:
                _enrol(name, games)
        Game.objects.bulk_create(played.game for played in season)
        entries = (entry for played in season for entry in played.log)
        Event.objects.bulk_create(Event(**entry._asdict()) for entry in entries)
    queue.screen_all()


def _play_daily(name: str, day: date, dice: Random) -> Played:
    daily = daily_deal(day)
    game = fresh_game(daily.deal, _moment(day, dice), daily=daily, ranked=True, listed=True)
    return Played(name, game, play(game, _STYLES[name], dice))


def _moment(day: date, dice: Random) -> datetime:
    """Early enough that the game is over by now."""
    midnight = datetime.combine(day, time(), UTC)
    latest = min(midnight + timedelta(hours=23), timezone.now() - timedelta(hours=1))
    return latest - max(latest - midnight, timedelta(minutes=30)) * dice.random()


def _enrol(name: str, games: list[Game]) -> None:
    first, last = min(game.created_at for game in games), max(game.touched_at for game in games)
    player = add_player(PREFIX + name, first, last)
    for game in games:
        game.player = player
