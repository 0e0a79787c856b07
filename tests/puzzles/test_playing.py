import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import Move, format_board
from games.models import Game, Puzzle
from games.moderation.verify import audit, audit_site
from games.puzzles import wins
from games.reading import read_board
from tests.history.test_exports import download
from tests.moderation.conftest import GAMES, listed
from tests.puzzles.solving import (
    miss,
    position_of,
    rating,
    right_moves,
    shipped_id,
    solve,
    wrong_move,
)

pytestmark = pytest.mark.usefixtures("few_puzzles")
THREE = shipped_id(3)


def report(visitor):
    return visitor.get(f"/api/games/{visitor.game['id']}/puzzle").json()


def first_right_move(visitor):
    return right_moves(visitor.game).split()[0]


def test_a_shortest_win_solves_it(guest):
    game = guest.deal(puzzle=THREE, autoplay=False)
    assert game["puzzle"] == {
        "id": THREE,
        "moves": 3,
        "rating": Puzzle.objects.get(id=THREE).rating,
    }
    assert (game["kind"], game["par"], game["autoplay"], game["practice"]) == (
        "puzzle",
        3,
        True,
        False,
    )
    assert solve(guest, THREE)["id"] == game["id"]
    assert (guest.game["moves"], guest.game["final"]) == (3, True)
    assert report(guest)["change"] == rating(guest) - 1500 > 0


def test_a_miss_is_final_at_once_and_its_solution_keeps_the_right_moves(guest):
    start = position_of(guest.deal(puzzle=THREE))
    guest.play(right := first_right_move(guest))
    assert (guest.game["status"], report(guest)["solution"]) == ("playing", None)
    game = guest.play(wrong_move(guest.game))
    assert (game["status"], game["ending"], game["final"]) == ("lost", "missed", True)
    found = report(guest)
    assert (found["solution"][0], len(found["solution"])) == (right, 3)
    for move in found["solution"]:
        start = wins.after(start, Move.parse(move))
    assert start.won
    assert found["change"] == rating(guest) - 1500 < 0


def test_a_second_try_is_unrated_and_does_not_hold_up_the_next(guest):
    miss(guest, THREE)
    before = rating(guest), Puzzle.objects.get(id=THREE).rating
    again = guest.deal(puzzle=THREE)
    assert again["practice"]
    assert guest.deal(puzzle="next")["puzzle"]["id"] != THREE
    assert solve(guest, THREE)["id"] == again["id"]
    assert (rating(guest), Puzzle.objects.get(id=THREE).rating) == before
    assert report(guest)["change"] is None


def test_leaving_dodges_nothing(guest, time_machine):
    game = guest.deal(puzzle="next")
    guest.deal(deal=1, replaces=game["id"])
    assert guest.deal(puzzle="next", replaces=game["id"])["id"] == game["id"]
    assert guest.get("/puzzles").context["boot"]["game"]["id"] == game["id"]
    time_machine.move_to(Game.objects.get(id=game["id"]).touched_at + timedelta(days=31))
    assert rating(guest) < 1500
    assert guest.state()["ending"] == "abandoned"


@pytest.mark.parametrize("do", ["undo", "redo", "restart", "autoplay"])
def test_no_move_is_taken_back_and_autoplay_stays_on(guest, do):
    guest.deal(puzzle=THREE)
    guest.play(first_right_move(guest))
    reply = guest.attempt(do, on=False)
    assert reply["error"]["code"] == "illegal"
    assert "In a puzzle" in reply["error"]["message"]
    assert (guest.game["version"], guest.game["can_undo"]) == (1, False)


@pytest.mark.parametrize("do", ["hint", "light", "rewind", "resign"])
def test_help_gives_up_the_attempt(guest, do):
    guest.deal(puzzle=THREE)
    assert not guest.do("light", on=False)["final"]
    game = guest.do(do, on=True)
    assert (game["status"], game["final"]) == ("lost", True)
    assert rating(guest) < 1500
    assert len(report(guest)["solution"]) == 3
    assert audit(Game.objects.get()) == []


def test_an_illegal_move_is_no_miss(guest):
    guest.deal(puzzle=THREE)
    assert guest.attempt("move", move="ab")["error"]["code"] == "illegal"
    assert guest.game["status"] == "playing"


def test_judging_a_move_makes_no_query_of_its_own(guest):
    def queries(move):
        with CaptureQueriesContext(connection) as made:
            guest.play(move)
        return len(made)

    guest.deal(deal=1)
    guest.play("8e")
    ordinary = queries("7f")
    guest.deal(puzzle=THREE)
    assert queries(first_right_move(guest)) == ordinary


def test_the_solver_declines_a_rated_attempt_until_it_ends(guest, stranger):
    def asked(position, visitor=guest):
        return visitor.post("/api/solve", {"board": format_board(position)}).status_code

    theirs = solve(stranger, THREE)
    start = position_of(guest.deal(puzzle=THREE))
    led_to = [start, *(to for _move, to in wins.choices(start))]
    assert {asked(position) for position in led_to} == {400}
    assert guest.post("/api/games", {"board": format_board(led_to[-1])}).status_code == 400
    assert guest.get(f"/api/games/{theirs['id']}/review").status_code == 403
    assert f'href="/puzzles/{THREE}"' in guest.get(f"/games/{theirs['id']}").text
    assert asked(start, stranger) == asked(Puzzle.objects.get(id=shipped_id(6)).start) == 200
    miss(guest, THREE)
    guest.deal(puzzle=THREE)
    assert asked(start) == guest.get(f"/api/games/{theirs['id']}/review").status_code == 200


def test_nothing_holds_the_solution_before_the_end(guest, stranger):
    game = guest.deal(puzzle=THREE)
    secrets = [*Game.objects.get().terms.split()[2:], Puzzle.objects.get(id=THREE).wins]
    paths = [f"/api/games/{game['id']}{end}" for end in ("", "/line", "/puzzle", "/review")]
    shown = [guest.get(path).text for path in (*paths, f"/puzzles/{THREE}", "/stats")]
    shown.append(json.dumps(download(guest, "json")))
    assert not any(secret in text for secret in secrets for text in shown)
    assert guest.get(f"/api/games/{game['id']}/shortest").status_code == 400
    assert stranger.get(paths[2]).status_code == 404


def test_a_puzzle_has_its_own_page_and_a_visit_starts_nothing(guest):
    assert guest.get(f"/puzzles/{THREE}").context["boot"]["game"] is None
    assert not Game.objects.exists()
    game = guest.deal(puzzle=THREE)
    assert guest.get("/").context["boot"]["game"] is None
    assert guest.get(f"/games/{game['id']}").url == f"/puzzles/{THREE}"
    miss(guest, THREE)
    assert guest.get(f"/puzzles/{THREE}").context["boot"]["game"]["ending"] == "missed"
    assert "Puzzle: win in 3" in guest.get(f"/games/{game['id']}").text
    assert guest.get("/puzzles/nonesuch").status_code == 404


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ({"puzzle": "nonesuch"}, 404),
        ({"puzzle": "\0"}, 404),
        ({"puzzle": ""}, 404),
        ({"puzzle": True}, 400),
        ({"puzzle": "next", "cells": 4}, 400),
        ({"puzzle": "next", "deal": 1}, 400),
    ],
)
def test_a_wrong_order_deals_nothing(guest, keys, status):
    assert guest.post("/api/games", keys).status_code == status
    assert not Game.objects.exists()


def test_puzzles_keep_a_record_of_their_own(owner, staff):
    won, lost = solve(owner), miss(owner)
    figures = owner.get("/api/stats").json()
    assert (figures["played"], owner.get("/history").context["games"]) == (0, [])
    page = owner.get("/stats").text
    assert f'data-figure="puzzle_rating">{figures["puzzle_rating"]}<' in page
    assert "Puzzle rating, after each puzzle" in page
    assert download(owner, "csv") == []
    exported = download(owner, "json")["puzzles"]
    assert [(row["game"], row["status"]) for row in exported] == [
        (won["id"], "won"),
        (lost["id"], "lost"),
    ]
    assert exported[-1]["rating"] == figures["puzzle_rating"]
    assert len(listed(staff)) == 2
    assert "A wrong move" in staff.get(f"{GAMES}{lost['id']}/change/").text
    deal = Game.objects.get(id=won["id"]).deal_id
    assert staff.get(f"/admin/games/deal/{deal}/change/").status_code == 200


def test_the_export_holds_a_puzzles_position_and_moves(guest):
    wrong = wrong_move(guest.deal(puzzle="next"))
    guest.play(wrong)
    solve(guest)
    missed, solved = download(guest, "json")["puzzles"]
    assert missed["line"][0] == wrong
    assert [(event["do"], event["move"]) for event in missed["events"]] == [("move", wrong)]
    position = read_board(solved["board"])
    for move in solved["line"]:
        position = position.play(Move.parse(move))
    assert position.won


def test_verify_replays_puzzles_and_finds_a_miss_passed_off_as_open(guest):
    solve(guest)
    missed = miss(guest, THREE)
    solve(guest, THREE)
    assert [faults for _game, faults in audit_site()] == [[], [], []]
    Game.objects.filter(id=missed["id"]).update(status="playing")
    assert "status" in audit(Game.objects.get(id=missed["id"]))[0]
