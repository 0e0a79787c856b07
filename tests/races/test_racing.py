from datetime import timedelta

from eightoff_site.ops import housekeeping
from games.engine import Move, format_board
from games.models import Game
from games.moderation.verify import audit_site
from games.play.messages import Command
from games.play.store import Request, settle
from games.races import constants, snapshot
from tests.harness.visitors import Visitor, refusal
from tests.races.racing import (
    act,
    column,
    do,
    places,
    position_of,
    see,
    send_a_card_home,
    win,
    winning_moves,
)

SECOND = timedelta(seconds=1)
GUS = "Gus (guest)"


def test_winners_are_placed_at_once_by_time_and_the_rest_at_the_end(
    clock, race, owner, stranger, guest
):
    win(guest)
    assert places(see(owner, race)) == [(GUS, 1), ("owner", None), ("stranger", None)]
    owner.do("resign")
    clock.shift(SECOND)
    win(stranger)
    over = see(owner, race)
    assert (over["status"], column(over, "home")) == ("over", [52, 52, 0])
    assert places(over) == [(GUS, 1), ("stranger", 2), ("owner", 3)]
    page = Visitor().get(f"/races/{race['id']}").text
    assert all(f'href="/games/{each.game["id"]}"' in page for each in (owner, stranger, guest))


def test_the_time_limit_places_by_cards_home(clock, race, owner, stranger, guest):
    home = send_a_card_home(stranger)
    clock.shift(constants.TIME_LIMIT - SECOND)
    assert see(owner, race)["status"] == "running"
    clock.shift(60 * SECOND)
    over = see(owner, race)
    assert (over["status"], column(over, "home")) == ("over", [home, 0, 0])
    assert places(over) == [("stranger", 1), ("owner", 2), (GUS, 2)]
    assert (owner.state()["ending"], owner.game["clock_ms"]) == ("timed_out", 900_000)
    assert [faults for _game, faults in audit_site()] == [[], [], []]


def test_a_race_that_nobody_looks_at_is_ended_by_housekeeping(clock, race):
    clock.shift(2 * constants.TIME_LIMIT)
    housekeeping.tidy()
    assert list(Game.objects.values_list("ending", flat=True)) == ["timed_out"] * 3


def test_wins_in_one_commit_get_a_place_each(race, owner, stranger):
    *most, last = winning_moves(owner.game)
    games = [each.play(" ".join(most)) for each in (owner, stranger)]
    finish = [Command("last", game["version"], "move", Move.parse(last)) for game in games]
    settle([Request(game["id"], None, each) for game, each in zip(games, finish, strict=True)])
    assert column(see(owner, race), "place") == [1, 2, None]


def test_undo_is_allowed_and_help_is_not(race, owner):
    owner.play(winning_moves(owner.game)[0])
    owner.do("undo")
    for name, keys in (("hint", {}), ("light", {"on": True}), ("rewind", {})):
        assert owner.attempt(name, **keys)["error"]["code"] == "illegal"
    assert not owner.state()["assisted"]


def test_a_new_game_resigns_the_race_so_that_nobody_waits(race, owner, stranger, guest):
    win(guest)
    stranger.do("resign")
    assert owner.game["replaceable"]
    owner.post("/api/games", {"deal": 1, "replaces": owner.game["id"]})
    assert (owner.state()["ending"], see(guest, race)["status"]) == ("resigned", "over")


def test_anyone_follows_a_board_but_a_racer_in_play(race, owner, guest):
    game = guest.play(winning_moves(guest.game)[0])
    follow = f"?follow={race['seat']}"
    assert see(Visitor(), race, follow)["board"]["columns"] == game["columns"]
    assert game["id"] not in Visitor().get(f"/races/{race['id']}").text
    assert refusal(owner.get(f"/api/races/{race['id']}{follow}")) == (403, "forbidden")
    assert owner.get(f"/api/games/{game['id']}").status_code == 404
    assert owner.get(f"/races/{race['id']}").url == f"/games/{owner.game['id']}"
    owner.do("resign")
    assert see(owner, race, follow)["board"]["cells"] == game["cells"]
    assert refusal(owner.get(f"/api/races/{race['id']}?follow=x")) == (400, "malformed")


def test_the_solver_and_reviews_are_only_for_those_who_have_finished(race, owner, stranger, guest):
    board = {"board": format_board(position_of(owner.game))}
    review = f"/games/{win(guest)['id']}"
    for visitor in (owner, Visitor()):
        assert visitor.get(review).status_code == 403
        for route in ("/api/solve", "/api/analysis", "/api/games"):
            assert refusal(visitor.post(route, board)) == (400, "declined")
    assert guest.get(review).status_code == 200
    owner.do("resign")
    stranger.do("resign")
    assert Visitor().get(review).status_code == 200
    assert Visitor().post("/api/solve", board).status_code == 200


def test_a_rematch_keeps_the_host_the_rules_and_the_score(run, race, owner, stranger, guest):
    assert refusal(act(owner, race, "rematch")) == (400, "declined")
    first_deal = guest.game["columns"]
    win(guest)
    send_a_card_home(stranger)
    for each in (owner, stranger):
        each.do("resign")
    assert refusal(act(Visitor(), race, "rematch")) == (403, "forbidden")
    *_, again = lobbies = [do(each, race, "rematch") for each in (owner, guest, guest, stranger)]
    assert {each["id"] for each in lobbies} == {see(Visitor(), race)["rematch"]}
    assert (again["host"]["name"], again["difficulty"]) == ("owner", "easy")
    assert column(again, "score") == [0, 1, 2]

    run(again, owner, stranger, guest)
    assert guest.game["columns"] != first_deal
    win(stranger)
    for each in (owner, guest):
        each.do("resign")
    over = see(owner, again)
    scores = dict(zip(column(over, "name"), column(over, "score"), strict=True))
    assert scores == {"stranger": 3, GUS: 2, "owner": 0}
    assert "<h2>Standings</h2>" in owner.get(f"/races/{again['id']}").text


def test_a_removed_player_stays_out_of_the_rematch(clock, run, lobby, owner, stranger, guest):
    do(owner, lobby, "remove", seat=lobby["seat"])
    run(lobby, owner, stranger)
    clock.shift(constants.TIME_LIMIT)
    assert refusal(act(guest, do(owner, lobby, "rematch"), "join")) == (403, "forbidden")


def test_reading_a_running_race_takes_three_queries(django_assert_num_queries, race):
    with django_assert_num_queries(3):
        snapshot.read(race["id"])
