"""A few puzzles that the first simulated player has solved."""

from datetime import timedelta
from random import Random

from games.demo import scripts
from games.demo.season import simulated_players
from games.puzzles import attempts

_SOLVED = 3


def add(days: int) -> None:
    player, dice = simulated_players()[0], Random(8)
    for hours_ago in range(_SOLVED, 0, -1):
        game = attempts.begin_next(player)
        game.created_at = game.touched_at = game.created_at - timedelta(hours=hours_ago)
        scripts.play_and_store(game, scripts.EXPERT._replace(strays=0), dice)
