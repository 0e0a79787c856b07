"""The simulated players' dailies, and three cheats for the admin to find."""

from datetime import date
from random import Random

from games.daily.deals import daily_deal
from games.demo import scripts, season
from games.models.game import DAILY
from games.play.apply import fresh_game

_FRIDAY = 4  # dailies are hard from here to Sunday


def add(count: int) -> None:
    days, dice = season.last_days(count), Random(8)
    turns = [
        (name, season.PEOPLE[name], day)
        for day in days
        for name in dice.sample(list(season.PEOPLE), dice.randint(3, 6))
    ]
    turns += [("racer", scripts.RACER, days[-1]), ("metronome", scripts.METRONOME, days[-2:][0])]
    turns += [("copyist", scripts.COPYIST, day) for day in days if day.weekday() >= _FRIDAY][-1:]
    season.store([_play(*turn, dice) for turn in turns], count)


def _play(name: str, style: scripts.Style, day: date, dice: Random) -> season.Played:
    daily, start = daily_deal(day), season.moment_in(day, dice)
    game = fresh_game(daily.deal, start, kind=DAILY, daily=daily, ranked=True, listed=True)
    return season.Played(name, game, scripts.play(game, style, dice))
