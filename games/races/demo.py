"""A finished night between the simulated players, their rated races, and a public lobby."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from games.demo import scripts
from games.demo.season import simulated_players
from games.models import Player, Race
from games.races import dealing, lobby, rounds, seats
from games.races.constants import TIME_LIMIT
from games.races.rated import demo as rated_demo

_RACERS, _ROUNDS = 4, 3
# Quick enough that no game reaches the time limit.
_HURRIED = scripts.Style(lambda dice: dice.uniform(5, 15), lambda dice: dice.uniform(1, 5), 0.15)
_SETTINGS = {"difficulty": "easy", "cells": 8, "any_card": False, "public": True}


@transaction.atomic
def add(days: int) -> None:
    dice = Random(8)
    host, *others = simulated_players()[:_RACERS]
    race_id = lobby.open_race(host, title="Demo night", rounds=_ROUNDS, **_SETTINGS).id
    for player in others:
        lobby.join(race_id, player)
    for rounds_left in reversed(range(_ROUNDS)):
        _run(race_id, timedelta(hours=1) + rounds_left * TIME_LIMIT, dice)
        if rounds_left:
            race_id = rounds.rematch(race_id, host)
    rated_demo.add(days)
    lobby.open_race(host, [2, 4], **_SETTINGS)


def _run(race_id: str, ago: timedelta, dice: Random) -> None:
    start = timezone.now() - ago
    times = {"created_at": start, "starts_at": start, "closes_at": start + TIME_LIMIT}
    Race.objects.filter(id=race_id).update(**times)
    race = Race.objects.get(id=race_id)
    for racer in seats.read(race=race_id):
        dealing.deal(race, racer, Player.objects.get(pk=racer.player))
    for seat in race.seats.select_related("game__deal"):
        assert seat.game is not None
        scripts.play_and_store(seat.game, _HURRIED, dice)
