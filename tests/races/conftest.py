import pytest
import time_machine
from django.utils import timezone

from games.races.constants import COUNTDOWN
from tests.races.racing import do, open_race, sit_down


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def run(clock):
    """Starts a lobby's race, waits out the countdown, and gives each player their game."""

    def run_race(race, host, *others):
        do(host, race, "start")
        clock.shift(COUNTDOWN)
        for racer in (host, *others):
            sit_down(racer, race)
        return race

    return run_race


@pytest.fixture
def lobby(clock, owner, stranger, guest):
    """Of the owner, who hosts it, the stranger, and a guest called Gus."""
    race = open_race(owner, stranger)
    return do(guest, race, "join", name="Gus")


@pytest.fixture
def race(run, lobby, owner, stranger, guest):
    return run(lobby, owner, stranger, guest)
