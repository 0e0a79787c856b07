"""Race now and computers on a real server: timers, presses that arrive together, and a crash."""

import json
from collections import Counter

import pytest

from tests.harness.services import two_processes
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor
from tests.races.racing import column, do, open_race, race_now, see, sit_down, win
from tests.races.test_live import together, until


def test_double_presses_that_arrive_together_give_each_player_one_opponent(own_site):
    visitors = [RemoteVisitor(own_site) for _ in range(5)]
    for number, each in enumerate(visitors):
        each.post("/api/name", {"name": f"Keen {number}"})
    lobbies = together(visitors * 2, race_now)

    def all_started():
        states = together([*zip(visitors * 2, lobbies, strict=True)], lambda pair: see(*pair))
        return all(state["starts_at"] for state in states) and states

    races = [state["id"] for state in eventually(all_started)]
    assert races[:5] == races[5:]
    for race, count in Counter(races[:5]).items():
        levels = column(see(visitors[0], {"id": race}), "computer")
        assert levels == ([None, None] if count == 2 else [None, 2])


@pytest.mark.slow
@pytest.mark.waits
def test_players_on_two_processes_each_get_one_rated_race_and_its_result():
    def wait_for_cards(visitor):
        with visitor.connect(f"/ws/races/{race_now(visitor)['id']}") as socket:
            return until(socket, lambda state: state["game"])

    with two_processes() as sites:
        visitors = [RemoteVisitor(site) for site in sites * 2]
        races = together(visitors, wait_for_cards)
        for visitor, race in zip(visitors, races, strict=True):
            people = [each for each in races if each["id"] == race["id"]]
            assert column(race, "computer") == ([None, None] if people[1:] else [None, 2])
            sit_down(visitor, race)
        together(visitors, win)
        for visitor, race in zip(visitors, races, strict=True):
            over = see(visitor, race)
            place = column(over, "place")[column(over, "seat").index(over["seat"])]
            rating = visitor.get("/api/stats").json()["race_rating"]
            assert (over["status"], rating > 1500) == ("over", place == 1)


def test_a_computer_plays_on_through_kill_9_and_a_socket_shows_it_unasked(own_site):
    host, watcher = RemoteVisitor(own_site), RemoteVisitor(own_site)
    race = do(host, open_race(host, computers=[5]), "start")
    own_site.kill()
    own_site.start()
    eventually(lambda: see(host, race)["game"])
    sit_down(host, race)
    with watcher.connect(f"/ws/races/{race['id']}") as socket:
        socket.send(json.dumps({"follow": column(race, "seat")[1]}))
        first = until(socket, lambda state: state["board"])
        until(socket, lambda state: state["board"] != first["board"])
        host.do("resign")
        over = until(socket, lambda state: state["status"] == "over")
    assert (column(over, "computer"), column(over, "home")[0]) == ([5, None], 52)
