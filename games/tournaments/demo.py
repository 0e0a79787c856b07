"""Tournaments between the simulated players: one that is over, and one that is open."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from games.demo import scripts
from games.demo.season import PEOPLE, PREFIX, simulated_players
from games.models import Club, Player, Tournament
from games.play import par
from games.tournaments import attempts, totals

_ENTRANTS = 4
_DEALS = 3


def add(days: int) -> str:
    dice, now, day = Random(8), timezone.now(), timedelta(days=1)
    players = list(simulated_players().select_related("user")[:_ENTRANTS])
    club = Club.objects.filter(memberships__player=players[0]).first()
    common = {"maker": players[0], "deal_count": _DEALS, "difficulty": "easy"}
    cup = Tournament.objects.create(
        title="Simulated Cup", club=club, starts_at=now - 2 * day, ends_at=now - day, **common
    )
    running = Tournament.objects.create(
        title="Simulated Open", starts_at=now - day, ends_at=now + 6 * day, **common
    )
    for place, player in enumerate(players):
        _play(cup, player, _DEALS, dice)
        _play(running, player, 1 + place % _DEALS, dice)
    totals.catch_up()
    return f"Enter their tournament at {running.get_absolute_url()}"


def _play(tournament: Tournament, player: Player, deals: int, dice: Random) -> None:
    style = PEOPLE.get(str(player).removeprefix(PREFIX), scripts.REGULAR)
    for number in range(1, deals + 1):
        moment = tournament.starts_at + timedelta(hours=3 * number + dice.random())
        game = attempts.store_attempt(tournament, player, number, moment)
        par.solve_now(game.deal)
        scripts.play_and_store(game, style, dice)
