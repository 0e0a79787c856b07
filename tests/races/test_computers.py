"""Computers in a lobby, a race and a night of several rounds."""

import json
from datetime import timedelta

import pytest

from eightoff_site.ops import housekeeping
from games.core import queues
from games.engine import unpack
from games.models import Deal, Game, Player, Race, RaceSeat
from games.play.erasing import erase_account
from games.play.state import describe_position
from games.races.computers.levels import LEVELS
from games.races.computers.script import Script
from games.races.constants import COUNTDOWN
from tests.harness.visitors import refusal
from tests.races.racing import act, column, do, open_race, places, points, see, sit_down, win


@pytest.fixture(autouse=True)
def _none_gives_up(monkeypatch):
    for number, level in LEVELS.items():
        monkeypatch.setitem(LEVELS, number, level._replace(gives_up=0))


def computer_in(race):
    seat = RaceSeat.objects.get(race=race["id"], computer__isnull=False)
    return seat.id, Script.parse(seat.script).steps


def row_of(race, seat):
    return next(player for player in race["players"] if player["seat"] == seat)


def test_a_host_chooses_the_computers_and_each_is_labelled(clock, owner, stranger):
    race = open_race(owner, stranger, computers=[3, 1])
    assert column(race, "name") == ["owner", "Computer 3", "Computer 1", "stranger"]
    assert [player["computer"] for player in race["players"]] == [None, 3, 1, None]
    assert refusal(act(stranger, race, "computers", computers=[5])) == (403, "forbidden")
    for _twice in range(2):
        race = do(owner, race, "computers", computers=[3, 3])
    assert column(race, "name") == ["owner", "Computer 3", "stranger", "Computer 3 (2)"]
    race = do(owner, race, "remove", seat=race["players"][1]["seat"])
    assert column(race, "computer") == [None, None, 3] and not race["removed"]
    do(owner, race, "start")
    assert refusal(act(owner, race, "computers", computers=[])) == (400, "declined")


@pytest.mark.parametrize("levels", [[0], [6], ["3"], [True], [1.0], [[1]], 3, "3", [1] * 11])
def test_anything_but_a_short_list_of_levels_is_refused(owner, levels):
    response = owner.post("/api/races", {"computers": levels})
    assert refusal(response) == (400, "malformed") and not Race.objects.exists()


def test_a_double_tap_opens_one_lobby_and_computers_do_not_keep_it_open(clock, owner):
    race, again = (open_race(owner, computers=[2]) for _ in range(2))
    assert race["id"] == again["id"] and column(again, "computer") == [None, 2]
    do(owner, race, "leave")
    assert not Race.objects.exists()


def test_computers_do_not_race_without_a_person(clock, owner):
    race = open_race(owner, computers=[1, 2])
    do(owner, race, "sit-out")
    assert refusal(act(owner, race, "start")) == (400, "declined")


def test_each_step_shows_at_its_time_and_no_sooner(clock, owner, guest):
    race = do(owner, open_race(owner, computers=[5]), "start")
    seat, steps = computer_in(race)
    starts_at = Race.objects.get().starts_at
    assert see(guest, race, f"?follow={seat}")["board"] is None
    clock.move_to(starts_at)
    sit_down(owner, race)
    for number in (1, 5, len(steps) - 1):
        for early, step in ((1, steps[number - 1]), (0, steps[number])):
            assert guest.get(f"/races/{race['id']}/computers/{seat}").status_code == 404
            clock.move_to(starts_at + timedelta(milliseconds=steps[number].at_ms + 0.5 - early))
            state = see(guest, race, f"?follow={seat}")
            assert state["board"] == {"seat": seat, **describe_position(unpack(step.board))}
            row = row_of(state, seat)
            assert (row["moves"], row["place"]) == (step.moves, 1 if step == steps[-1] else None)
    assert (state["status"], row["clock_ms"]) == ("running", steps[-1].at_ms)


def test_when_only_computers_are_left_the_race_ends_with_their_results(clock, run, owner, guest):
    race = run(open_race(owner, computers=[4]), owner)
    seat, steps = computer_in(race)
    clock.shift(10)
    win(owner)
    state = see(owner, race)
    assert (state["status"], places(state)) == ("over", [("owner", 1), ("Computer 4", 2)])
    assert column(state, "clock_ms") == [10_000, steps[-1].at_ms]
    address = f"/races/{race['id']}/computers/{seat}"
    assert address in owner.get(f"/races/{race['id']}").text
    review = guest.get(address).context["boot"]
    assert (review["status"], review["moves"]) == ("won", steps[-1].moves)
    assert Game.objects.count() == Player.objects.count() == 1
    assert json.loads(owner.get("/history/export.json").getvalue())["races"][0]["racers"] == 2


def test_a_round_that_is_ended_stops_the_computers_where_they_stand(clock, run, owner):
    race = run(open_race(owner, computers=[1]), owner)
    seat, _steps = computer_in(race)
    clock.shift(45)
    before = row_of(see(owner, race), seat)
    do(owner, race, "end")
    clock.shift(3600)
    after = row_of(see(owner, race), seat)
    assert (after["home"], after["moves"]) == (before["home"], before["moves"])
    assert (after["final"], after["clock_ms"]) == (True, 45_000)


def test_computers_stay_for_the_night_and_score_in_it(clock, run, owner):
    first = run(open_race(owner, computers=[5], rounds=2), owner)
    owner.do("resign")
    second = do(owner, first, "rematch")
    assert column(second, "computer") == [None, 5]
    run(second, owner)
    owner.do("resign")
    assert points(see(owner, second)) == [("Computer 5", 2), ("owner", 0)]
    assert "Computer 5" in owner.get(f"/races/{first['id']}").text


def test_scripts_that_could_not_be_written_in_time_are_written_later(
    clock, run, owner, monkeypatch
):
    def refuse(*_arguments):
        raise queues.busy()

    with monkeypatch.context() as patch:
        patch.setattr(queues.PROMPT, "submit", refuse)
        race = run(open_race(owner, computers=[5]), owner)
        owner.do("resign")
        assert see(owner, race)["status"] == "running"
    assert places(see(owner, race)) == [("Computer 5", 1), ("owner", 2)]


def test_a_race_goes_once_no_person_has_a_game_in_it(clock, run, owner, stranger):
    run(open_race(owner, computers=[5]), owner)
    erase_account(Player.objects.get().user)
    do(stranger, open_race(stranger, computers=[5]), "start")
    clock.shift(COUNTDOWN + timedelta(minutes=15))
    housekeeping.tidy()
    assert not (Race.objects.exists() or Deal.objects.exists())
