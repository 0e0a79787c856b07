from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games import solver
from games.engine import format_board, parse_line
from games.ladder.rungs import stage_of
from games.models import Flag, Game
from games.moderation import queue
from games.moderation.verify import audit
from games.play import secret_deals
from tests.harness.visitors import RemoteVisitor, Visitor
from tests.ladder.climbing import climb, fall, listed, standing, win

STAGES = [
    *(("easy", 8), ("medium", 8), ("hard", 8), ("expert", 8)),
    *(("expert", 7), ("expert", 6), ("expert", 5), ("expert", 4), ("expert", 4)),
]


def test_a_win_climbs_one_rung_and_a_resignation_returns_to_the_first(guest):
    assert standing(guest) == (1, 1)
    assert (win(guest)["rung"], win(guest)["rung"], standing(guest)) == (1, 2, (3, 3))

    fallen = fall(guest)

    assert (fallen["rung"], fallen["ending"], fallen["moves"]) == (3, "resigned", 0)
    assert standing(guest) == (1, 3)
    assert guest.deal(ladder=True)["rung"] == 1
    figures = guest.get("/api/stats").json()
    assert (figures["played"], figures["won"]) == (3, 2)
    assert [audit(game) for game in Game.objects.all()] == [[]] * 4


def test_every_three_rungs_are_harder_and_none_waits_for_a_search(guest, monkeypatch):
    monkeypatch.setattr(solver, "find_deal", pytest.fail)
    dealt = []
    for _ in range(3 * len(STAGES)):
        climb(guest, "W")
        dealt.append(guest.game)
    assert [game["rung"] for game in dealt] == list(range(1, 28))
    terms = [(game["difficulty"], len(game["cells"])) for game in dealt]
    assert terms == [stage for stage in STAGES for _ in range(3)]
    assert {(game["deal"], game["winnable"], game["any_card"]) for game in dealt} == {
        (None, True, False)
    }
    assert (str(stage_of(12)), str(stage_of(1000))) == ("Expert", "Expert, 4 cells")


@pytest.mark.parametrize("do", ["undo", "redo", "restart", "hint", "light", "rewind"])
def test_there_is_no_undo_and_no_help(guest, do):
    moved = guest.play(next(iter(guest.deal(ladder=True)["legal"])))
    reply = guest.attempt(do, on=True)
    assert (reply["error"]["code"], "hint" in reply) == ("illegal", False)
    assert "On the ladder" in reply["error"]["message"]
    game = reply["game"]
    assert (game["version"], game["can_undo"], game["assisted"]) == (moved["version"], False, False)


def test_running_out_of_moves_is_final_and_the_review_shows_the_way(guest, monkeypatch):
    climb(guest, "W" * 21)
    monkeypatch.setattr(secret_deals, "_chance", Random(1))
    start = Game.objects.get(id=guest.deal(ladder=True, autoplay=False)["id"]).position

    game = guest.play(" ".join(_shortest_way_to_be_stuck(start)))

    assert (game["status"], game["ending"], game["final"]) == ("lost", "stuck", True)
    assert standing(guest) == (1, 22)
    review = guest.get(f"/api/games/{game['id']}/review").json()
    assert review["losing_move"]
    assert start.play_line(parse_line(" ".join(review["solution"]))).won
    assert audit(Game.objects.get(id=game["id"])) == []


@pytest.mark.parametrize(
    "order",
    [{"ladder": False}, {"ladder": 3}, {"ladder": True, "cells": 7}, {"ladder": True, "deal": 1}],
)
def test_the_player_chooses_nothing(guest, order):
    response = guest.post("/api/games", order)
    assert (response.status_code, response.json()["error"]["code"]) == (400, "malformed")
    assert not Game.objects.exists()


def test_dealing_again_here_or_on_another_device_resumes_the_same_game(owner, django_user_model):
    game = owner.deal(ladder=True)["id"]
    elsewhere = Visitor(django_user_model.objects.get())

    assert owner.deal(ladder=True, replaces=game)["id"] == game
    assert owner.deal(replaces=game)["id"] != game
    assert elsewhere.deal(ladder=True)["id"] == game
    assert elsewhere.client.post("/ladder/start").url == f"/games/{game}"


def test_tabs_that_ask_at_once_are_dealt_one_game(site):
    player = RemoteVisitor(site)
    player.deal(deal=1)
    with ThreadPoolExecutor(6) as tabs:
        games = list(tabs.map(lambda _: player.post("/api/games", {"ladder": True}), range(6)))
    assert len({reply.json()["game"]["id"] for reply in games}) == 1


def test_a_game_left_for_30_days_is_a_fall_even_with_no_move(owner, stranger):
    climb(owner, "WW")
    game = owner.deal(ladder=True)["id"]
    Game.objects.filter(id=game).update(touched_at=timezone.now() - timedelta(days=30))

    assert standing(owner) == (1, 3)
    assert (owner.state()["ending"], listed(stranger)) == ("abandoned", [])


def test_nobody_can_solve_or_deal_the_cards_until_the_game_is_final(owner, stranger, guest):
    owner.play(next(iter(owner.deal(ladder=True)["legal"])))
    game = Game.objects.get()
    board = {"board": format_board(game.position)}
    for visitor in (owner, stranger, guest):
        for path in ("/api/solve", "/api/analysis", "/api/games"):
            assert visitor.post(path, board).json()["error"]["code"] == "declined"
        assert visitor.get(f"/api/games/{game.id}/review").json()["error"]
    assert stranger.post("/api/solve", {"deal": 1}).json()["verdict"] == "winnable"

    owner.do("resign")

    assert guest.post("/api/solve", board).json()["verdict"]


def test_staff_resign_their_own_game_by_looking_at_its_solution(staff, owner):
    own, other = (Game.objects.get(id=each.deal(ladder=True)["id"]) for each in (staff, owner))
    assert "solution" in staff.get(f"/admin/games/deal/{other.deal_id}/change/").context
    warned = staff.get(f"/admin/games/deal/{own.deal_id}/change/").context
    assert "solution" not in warned

    staff.client.post(warned["look_url"])

    assert (staff.state()["ending"], owner.state()["ending"]) == ("resigned", None)


def test_only_wins_high_on_the_ladder_are_flagged(owner):
    climb(owner, "W" * 5)
    _low, high = win(owner), win(owner)
    queue.screen_all()
    assert (high["rung"], [flag.game_id for flag in Flag.objects.all()]) == (7, [high["id"]])


def _shortest_way_to_be_stuck(start):
    lines, seen = [(start, [])], {start}
    for position, line in lines:
        if position.lost:
            return line
        for move in position.legal_moves():
            if (after := position.play(move)) not in seen:
                seen.add(after)
                lines.append((after, [*line, str(move)]))
    pytest.fail("No line runs out of moves.")
