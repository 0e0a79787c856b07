"""Only those who are there are dealt in, and only those who were sent the cards have a result."""

from datetime import timedelta

import pytest

from eightoff_site.ops import housekeeping
from games.models import Deal, Game, Race
from games.moderation.verify import audit_site
from games.races.constants import COUNTDOWN, TIME_LIMIT
from tests.harness.visitors import Visitor, refusal
from tests.races.racing import act, column, do, open_race, places, see, sit_down, win

HALF_A_MINUTE = timedelta(seconds=30)


@pytest.fixture
def gus_is_late(clock, lobby, owner, stranger):
    """He was there for the countdown, and has not come for his cards."""
    do(owner, lobby, "start")
    clock.shift(COUNTDOWN)
    for racer in (owner, stranger):
        sit_down(racer, lobby)
    return lobby


def test_a_player_who_is_away_watches_and_plays_the_rematch(
    clock, run, lobby, owner, stranger, guest
):
    clock.shift(HALF_A_MINUTE)
    stranger.get(f"/races/{lobby['id']}")
    assert column(see(owner, lobby), "away") == [None, None, True]
    run(lobby, owner, stranger)
    back = see(guest, lobby)
    assert (back["game"], back["role"]) == (None, "away")
    win(owner)
    stranger.do("resign")
    over = see(guest, lobby)
    assert (over["status"], places(over)) == ("over", [("owner", 1), ("stranger", 2)])
    assert guest.get("/api/stats").json()["played"] == 0
    assert see(guest, do(owner, lobby, "rematch"))["role"] == "racing"


def test_a_race_needs_two_who_are_there(clock, lobby, owner, guest):
    clock.shift(HALF_A_MINUTE)
    assert "away" in act(owner, lobby, "start").json()["error"]["message"]
    see(guest, lobby)
    assert column(do(owner, lobby, "start"), "name") == ["owner", "Gus (guest)"]


def test_a_racer_who_is_never_sent_the_cards_has_no_result(clock, gus_is_late, owner, guest):
    promised = see(guest, gus_is_late)["game"]
    win(owner)
    clock.shift(TIME_LIMIT)
    housekeeping.tidy()
    assert guest.get(f"/api/games/{promised}").status_code == 404
    assert places(see(guest, gus_is_late)) == [("owner", 1), ("stranger", 2)]
    assert guest.get("/api/stats").json()["played"] == 0
    assert [faults for _game, faults in audit_site()] == [[], []]


def test_he_is_waited_for_half_a_minute_and_shown_no_cards(clock, gus_is_late, owner, stranger):
    review = f"/games/{win(owner)['id']}"
    stranger.do("resign")
    race = see(owner, gus_is_late)
    assert (race["status"], column(race, "place")) == ("running", [1, None, None])
    assert Visitor().get(review).status_code == 403
    clock.shift(HALF_A_MINUTE)
    race = see(owner, gus_is_late)
    assert (race["status"], column(race, "place")) == ("over", [1, 2])
    assert Visitor().get(review).status_code == 200


@pytest.mark.parametrize("route", ["/games/{}", "/api/games/{}", "/api/games/{}/line"])
def test_he_may_still_come_while_others_play_and_his_clock_has_run(
    clock, gus_is_late, owner, guest, route
):
    clock.shift(2 * HALF_A_MINUTE)
    follow = f"/api/races/{gus_is_late['id']}?follow={see(owner, gus_is_late)['seat']}"
    assert refusal(guest.get(follow)) == (403, "forbidden")
    path = route.format(see(guest, gus_is_late)["game"])
    assert owner.get(path).status_code == Visitor().get(path).status_code == 404
    assert Game.objects.count() == 2
    assert guest.get(path).status_code == guest.get(path).status_code == 200
    assert Game.objects.count() == 3
    game = sit_down(guest, gus_is_late)
    assert (game["columns"], game["clock_ms"]) == (owner.game["columns"], 60_000)


def test_a_race_that_nobody_comes_to_leaves_nothing(clock, lobby, owner):
    do(owner, lobby, "start")
    clock.shift(2 * TIME_LIMIT)
    housekeeping.tidy()
    assert not (Game.objects.exists() or Deal.objects.exists() or Race.objects.exists())


def test_staff_who_look_before_taking_their_cards_are_out_of_the_race(clock, staff, guest):
    race = do(staff, open_race(staff, guest), "start")
    clock.shift(COUNTDOWN)
    theirs = f"/admin/games/game/{sit_down(guest, race)['id']}"
    assert staff.get(f"{theirs}/log/").status_code == 403
    staff.client.post(f"{theirs}/look/")
    assert staff.get(f"{theirs}/log/").status_code == 200
    assert see(staff, race)["game"] is None
