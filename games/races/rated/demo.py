"""Some of the simulated players press "Race now" every other day, and meet computers."""

from datetime import datetime
from random import Random

from games.demo import scripts
from games.demo.season import last_days, moment_in, simulated_players
from games.models import Player, Race
from games.races import dealing, seats
from games.races.computers import preparing
from games.races.rated import pairing, ratings
from games.races.rated.record import FEWEST_LISTED


def add(days: int) -> None:
    dice = Random(25)
    for number, player in enumerate(simulated_players()[:FEWEST_LISTED]):
        for day in last_days(days)[::-2][: ratings.PROVISIONAL_RACES][::-1]:
            _race(player, moment_in(day, dice), _style(slowest=5 + number), dice)
        ratings.catch_up(player)


def _style(slowest: float) -> scripts.Style:
    """Quick enough that no game reaches the time limit."""
    return scripts.Style(lambda d: d.uniform(10, 25), lambda d: d.uniform(1.5, slowest), 0.15)


def _race(player: Player, start: datetime, style: scripts.Style, dice: Random) -> None:
    race = Race.objects.get(id=pairing.search(player))
    pairing.add_computer(race.seats.get())
    race.created_at, race.starts_at, race.closes_at = start, start, start + race.time_limit
    race.save()
    preparing.prepare(race.id)
    race.refresh_from_db()
    dealing.deal(race, seats.read(race=race.id, player=player)[0], player)
    game = race.seats.get(player=player).game
    assert game is not None
    scripts.play_and_store(game, style, dice)
