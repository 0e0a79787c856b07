import pytest
import time_machine
from django.utils import timezone

from games.races.constants import COUNTDOWN
from tests.races.racing import do, open_race, send_a_card_home, sit_down, win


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


@pytest.fixture
def night(clock, owner, stranger, guest):
    """The same lobby, for two rounds of five minutes."""
    race = open_race(owner, stranger, title=" Friday  night ", rounds=2, minutes=5)
    return do(guest, race, "join", name="Gus")


@pytest.fixture
def finished_night(clock, run, night, owner, stranger, guest):
    """Its last round, which the stranger won. Gus won the first and the night."""
    run(night, owner, stranger, guest)
    clock.shift(20)
    win(guest)
    send_a_card_home(owner)
    do(owner, night, "end")
    last = run(do(owner, night, "rematch"), owner, stranger, guest)
    for winner in (stranger, guest):
        clock.shift(30)
        win(winner)
    return do(owner, last, "end")
