from datetime import timedelta

import pytest

from eightoff_site.ops import housekeeping
from games.models import Deal, Game, Player, Race
from games.races import constants, limits
from tests.harness.visitors import Visitor, refusal
from tests.races.racing import act, column, do, open_race, see, sit_down

SECOND = timedelta(seconds=1)


def test_a_visitor_opens_a_race_with_no_keys_and_is_in_it(guest):
    race = guest.post("/api/races", {}).json()
    assert (race["status"], race["game"], race["public"]) == ("waiting", None, False)
    assert race["players"] == [
        {
            "name": "Guest",
            "home": 0,
            "moves": 0,
            "place": None,
            "seat": race["seat"],
            "computer": None,
        }
    ]
    assert see(guest, race) == race


@pytest.mark.parametrize(
    "keys", [{"cells": 3}, {"difficulty": "odd"}, {"public": 1}, {"any_card": "no"}, {"name": "?"}]
)
def test_bad_settings_store_nothing(guest, keys):
    assert refusal(guest.post("/api/races", keys)) == (400, "malformed")
    assert not (Race.objects.exists() or Player.objects.exists())


def test_a_refused_form_keeps_what_was_chosen(guest):
    page = guest.client.post("/races", {"difficulty": "hard", "cells": "5", "name": "?"})
    assert page.status_code == 400
    assert "A name needs a letter" in page.text
    assert 'value="hard" checked' in page.text
    assert 'value="5" checked' in page.text


def test_looking_stores_nothing_and_joining_twice_takes_one_seat(lobby, guest):
    visitor, players = Visitor(), Player.objects.count()
    assert visitor.get(f"/races/{lobby['id']}").status_code == 200
    assert refusal(act(visitor, {"id": "A" * 12}, "join")) == (404, "not_found")
    assert Player.objects.count() == players
    assert column(do(guest, lobby, "join"), "name") == ["owner", "stranger", "Gus (guest)"]


def test_a_name_stays_text(guest):
    race = open_race(guest, name="</script><b>x", public=True)
    for path in ("/races", f"/races/{race['id']}", f"/races/{race['id']}/screen"):
        assert "<b>x" not in Visitor().get(path).text
    assert column(race, "name") == ["</script><b>x (guest)"]


def test_only_the_host_starts_or_removes_and_not_alone(lobby, owner, stranger):
    for visitor in (stranger, Visitor()):
        assert refusal(act(visitor, lobby, "start")) == (403, "forbidden")
        assert refusal(act(visitor, lobby, "remove", seat=lobby["seat"])) == (403, "forbidden")
    assert refusal(act(owner, open_race(owner), "start")) == (400, "declined")


def test_a_removed_player_cannot_come_back(lobby, owner, guest):
    assert len(do(owner, lobby, "remove", seat=lobby["seat"])["players"]) == 2
    do(guest, lobby, "leave")
    assert refusal(act(guest, lobby, "join")) == (403, "forbidden")
    assert see(guest, lobby)["role"] == "removed"


def test_the_next_to_have_joined_takes_over_and_the_last_closes_it(lobby, owner, stranger, guest):
    assert do(owner, lobby, "leave")["host"]["name"] == "stranger"
    assert do(owner, lobby, "join")["host"]["name"] == "stranger"
    for visitor in (owner, stranger, guest):
        do(visitor, lobby, "leave")
    assert not Race.objects.exists()


def test_another_hosts_while_the_host_is_away(clock, lobby, owner, guest):
    clock.shift(constants.AWAY_AFTER)
    assert see(Visitor(), lobby)["host"]["name"] == "owner"  # as after a server's outage
    race = see(guest, lobby)
    assert (race["host"]["name"], column(race, "away")) == ("Gus (guest)", [True, True, None])
    assert see(owner, lobby)["host"]["name"] == "owner"


def test_a_host_who_sits_out_gets_no_game(clock, lobby, owner, guest):
    assert column(do(owner, lobby, "sit-out"), "name") == ["stranger", "Gus (guest)"]
    do(owner, lobby, "start")
    clock.shift(constants.COUNTDOWN)
    sit_down(guest, lobby)
    race = see(owner, lobby, f"?follow={lobby['seat']}")
    assert (race["status"], race["game"], len(race["players"])) == ("running", None, 2)
    assert race["board"]["seat"] == lobby["seat"]
    clock.shift(constants.TIME_LIMIT)
    do(guest, lobby, "rematch")
    again = do(owner, lobby, "rematch")
    assert (again["role"], again["host"]["name"]) == ("hosting", "owner")
    do(owner, again, "join")
    assert do(owner, lobby, "rematch")["role"] == "racing"


def test_the_fifty_first_player_is_refused(owner):
    race = open_race(owner, *(Visitor() for _ in range(49)))
    assert len(race["players"]) == 50
    assert refusal(act(Visitor(), race, "join")) == (400, "declined")


def test_no_card_exists_until_the_countdown_ends(clock, owner, guest):
    race = open_race(owner, guest, cells=6, any_card=True, difficulty="hard")
    started = do(owner, race, "start")
    clock.shift(constants.COUNTDOWN - timedelta(milliseconds=1))
    assert do(owner, race, "start") == started
    assert (started["status"], started["game"]) == ("starting", None)
    assert refusal(act(Visitor(), race, "join")) == (400, "declined")
    assert refusal(act(guest, race, "leave")) == (400, "declined")
    housekeeping.tidy()
    assert not (Deal.objects.exists() or Game.objects.exists())

    clock.shift(3 * SECOND + timedelta(milliseconds=1))
    games = [each.get(f"/api/games/{see(each, race)['game']}").json() for each in (owner, guest)]
    mine, theirs = (reply["game"] for reply in games)
    assert mine | {"id": None} == theirs | {"id": None}
    assert (mine["kind"], mine["deal"], mine["clock_ms"]) == ("race", None, 3000)
    assert (len(mine["cells"]), mine["any_card"], mine["difficulty"]) == (6, True, "hard")


def test_a_lobby_expires_an_hour_after_it_was_last_used(clock, lobby, guest):
    clock.shift(constants.LOBBY_LIFE - SECOND)
    see(guest, lobby)
    clock.shift(constants.LOBBY_LIFE - SECOND)
    housekeeping.tidy()
    assert see(Visitor(), lobby)["status"] == "waiting"
    clock.shift(SECOND)
    assert refusal(act(guest, lobby, "join")) == (404, "not_found")
    assert guest.get(f"/races/{lobby['id']}").status_code == 404
    housekeeping.tidy()
    assert not Race.objects.exists()


def test_the_list_has_public_races_that_are_open_and_ones_own(clock, run, owner, stranger, guest):
    private, public = open_race(owner), open_race(guest, stranger, public=True)

    def listed(visitor):
        page = visitor.get("/races").text
        return [race["id"] in page for race in (private, public)]

    assert (listed(Visitor()), listed(owner)) == ([False, True], [True, True])
    run(public, guest, stranger)
    assert listed(Visitor()) == [False, True]
    clock.shift(constants.TIME_LIMIT)
    assert listed(owner) == [True, False]


def test_opening_races_is_limited(clock, settings, owner):
    settings.RATE_LIMITS = True
    for _ in range(limits.RACES_PER_PLAYER.count):
        open_race(owner)
    assert refusal(owner.post("/api/races", {})) == (429, "rate_limited")
