"""Races on a real server: sockets, requests that arrive together, and a crash."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosed

from games.races.constants import MOST_RACERS
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor, ask, command, receive
from tests.races.racing import act, column, do, open_race, see, sit_down, win, winning_moves


def together(visitors, action):
    """Each visitor's result, with all let go at one moment."""
    gate = Barrier(len(visitors))

    def go(visitor):
        gate.wait()
        return action(visitor)

    with ThreadPoolExecutor(len(visitors)) as pool:
        return list(pool.map(go, visitors))


def until(socket, condition):
    while not condition(race := receive(socket)):
        pass
    return race


def test_joins_that_arrive_together_fill_the_last_seats_and_no_more(site):
    host, *others = (RemoteVisitor(site) for _ in range(MOST_RACERS + 4))
    race = open_race(host, *others[8:])
    replies = together(others[:8], lambda visitor: act(visitor, race, "join").status_code)
    assert sorted(replies) == [200] * 4 + [400] * 4
    assert len(see(host, race)["players"]) == MOST_RACERS


def test_starts_deals_wins_and_rematches_that_arrive_together_each_happen_once(site):
    host, second, third, late = (RemoteVisitor(site) for _ in range(4))
    race = open_race(host, second, third)
    *starts, join = together(
        [host, host, host, late], lambda each: act(each, race, "start" if each is host else "join")
    )
    assert len({reply.json()["starts_at"] for reply in starts}) == 1
    racers = [host, second, third, *[late] * join.is_success]

    together(racers * 2, lambda each: eventually(lambda: see(each, race)["game"]))
    promised = [(each, see(each, race)["game"]) for each in racers]
    replies = together(promised * 2, lambda pair: pair[0].get(f"/api/games/{pair[1]}"))
    assert all(reply.is_success for reply in replies)
    games = [sit_down(each, race) for each in racers]
    assert len({game["id"] for game in games}) == len(see(host, race)["players"]) == len(racers)
    assert len({json.dumps(game["columns"]) for game in games}) == 1

    *most, last = winning_moves(host.game)
    for each in racers:
        each.play(" ".join(most))
    together(racers, lambda each: each.play(last))
    views = [see(each, race)["players"] for each in racers]
    assert [player["place"] for player in views[0]] == list(range(1, len(racers) + 1))
    assert all(view == views[0] for view in views)

    [again] = set(together([host] * 3, lambda each: do(each, race, "rematch")["id"]))
    assert len(see(host, {"id": again})["players"]) == len(racers)


def test_an_end_among_wins_and_a_next_round_among_latecomers_lose_nobody(own_site):
    host, *others = racers = [RemoteVisitor(own_site) for _ in range(4)]
    race = do(host, open_race(*racers, rounds=2), "start")
    eventually(lambda: see(host, race)["game"])
    games = [sit_down(each, race) for each in racers]
    *most, last = winning_moves(games[0])
    for each in others:
        each.play(" ".join(most))
    together(
        racers,
        lambda each: do(each, race, "end") if each is host else each.attempt("move", move=last),
    )
    over = see(host, race)
    assert over["status"] == "over"
    assert column(over, "home").count(52) == sum(each.state()["status"] == "won" for each in others)
    own_site.run("verify")

    late = [RemoteVisitor(own_site) for _ in range(4)]
    together([host, *late], lambda each: do(each, race, "rematch" if each is host else "join"))
    assert len(see(host, {"id": see(host, race)["rematch"]})["players"]) == 8


def test_requests_that_arrive_together_leave_each_player_in_one_lobby(site):
    hosts = [RemoteVisitor(site) for _ in range(2)]
    lobbies = [open_race(host) for host in hosts]
    visitors = [RemoteVisitor(site) for _ in range(3)]
    for number, each in enumerate(visitors):
        each.post("/api/name", {"name": f"Keen {number}"})
        assert len(set(together([each] * 2, lambda each: open_race(each)["id"]))) == 1
    joins = [(each, lobby) for each in visitors for lobby in lobbies]
    for _ in range(3):
        together(joins, lambda join: do(*join, "join"))
        assert sum(len(see(hosts[0], lobby)["players"]) for lobby in lobbies) == 5


def test_a_socket_follows_a_race_and_shows_a_racer_no_board(site):
    host, rival, watcher = (RemoteVisitor(site) for _ in range(3))
    race = open_race(host, rival)
    path, follow = f"/ws/races/{race['id']}", json.dumps({"follow": column(race, "seat")[1]})
    with watcher.connect(path) as watching, host.connect(path) as racing:
        assert receive(racing) == race
        for socket in (watching, racing):
            socket.send("not JSON")
            socket.send(follow)
        do(host, race, "start")
        until(watching, lambda state: state["status"] == "running")
        move = winning_moves(sit_down(rival, race))[0]
        with rival.connect() as table:
            game = ask(table, command(rival.game, "move", move=move))["game"]
        until(watching, lambda state: state["board"]["columns"] == game["columns"])
        rival.state()
        win(rival)
        seen = until(racing, lambda state: 1 in column(state, "place"))
        assert (seen["board"], seen["game"]) == (None, sit_down(host, race)["id"])
        host.do("resign")
        assert until(racing, lambda state: state["status"] == "over")["board"]


def test_a_socket_closes_when_its_lobby_does(site):
    host = RemoteVisitor(site)
    race = open_race(host)
    with RemoteVisitor(site).connect(f"/ws/races/{race['id']}") as socket:
        receive(socket)
        do(host, race, "leave")
        with pytest.raises(ConnectionClosed, match="4404"):
            receive(socket)


def test_kill_9_in_the_countdown_and_in_the_race_loses_nothing(own_site):
    host, rival = RemoteVisitor(own_site), RemoteVisitor(own_site)
    race = do(host, open_race(host, rival), "start")
    own_site.kill()
    own_site.start()
    eventually(lambda: see(host, race)["game"])
    assert see(host, race)["starts_at"] == race["starts_at"]
    sit_down(rival, race)
    win(rival)
    host.play(winning_moves(sit_down(host, race))[0])
    before = see(host, race)
    own_site.kill()
    own_site.start()
    assert see(host, race) == before
    win(host)
    assert column(see(host, race), "place") == [1, 2]


def test_the_list_of_races_hears_that_one_has_ended(own_site):
    host, rival = RemoteVisitor(own_site), RemoteVisitor(own_site)
    race = do(host, open_race(host, rival, public=True), "start")
    eventually(lambda: see(host, race)["game"])
    sit_down(host, race)
    sit_down(rival, race)
    rival.do("resign")
    with rival.connect("/ws/races") as socket:
        assert receive(socket) == {"type": "changed"}
        assert race["id"] in rival.get("/races").text
        host.do("resign")
        assert receive(socket) == {"type": "changed"}
    assert race["id"] not in rival.get("/races").text
