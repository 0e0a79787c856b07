"""The simulated players' climbs."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from games.demo import scripts
from games.demo.season import player_called
from games.ladder import attempts, entries
from games.ladder.progress import progress_of
from games.models import Player
from games.play import par

# Too slow ever to be flagged.
_CAREFUL = scripts.EXPERT._replace(pause=lambda dice: dice.uniform(5, 20), strays=0.02)
# How each plays, and how many games. The sprinter gets just high enough to be flagged.
_CLIMBERS = {
    "heron": (_CAREFUL, 14),
    "lynx": (_CAREFUL, 9),
    "otter": (scripts.EXPERT, 6),
    "finch": (scripts.EXPERT, 5),
    "wren": (scripts.REGULAR, 4),
    "sprinter": (scripts.RACER, attempts.FIRST_SCREENED_RUNG),
}


def add(days: int) -> None:
    dice = Random(8)
    for name, (style, games) in _CLIMBERS.items():
        player = player_called(name, days)
        for moment in _moments(games, days, dice):
            _play(player, moment, style, dice)
    entries.catch_up_all()


def _moments(count: int, days: int, dice: Random) -> Iterator[datetime]:
    """In order, and far enough apart that each game is over before the next."""
    gap = timedelta(days=days) / (count + 1)
    for ago in range(count, 0, -1):
        yield timezone.now() - gap * (ago + dice.random() / 2)


def _play(player: Player, moment: datetime, style: scripts.Style, dice: Random) -> None:
    game = attempts.next_game(player, progress_of(player), moment)
    par.solve_now(game.deal)
    scripts.play_and_store(game, style, dice)
    entries.expect(game)
