import pytest
from django.test import Client

from games.models import Game
from tests.harness.reference import DEALS, LOSSES, WINS


def test_a_guest_plays_at_once_and_finds_the_game_again(guest):
    game = guest.deal(deal=1)
    assert game["columns"][0] == ["JD", "KD", "2S", "4C", "3S", "6D"]
    assert (game["par"], game["legal"]["b8"], game["version"]) == (26, "9C", 0)
    guest.play("1e")
    for path in ("/", "/deal/1", f"/games/{game['id']}"):
        resumed = guest.get(path).context["boot"]["game"]
        assert (resumed["id"], resumed["moves"], resumed["can_undo"]) == (game["id"], 1, True)


def test_a_link_to_another_deal_resigns_nothing(guest):
    guest.deal(deal=1)
    guest.play("1e")
    boot = guest.get("/deal/1?cells=6&any_card=1").context["boot"]
    assert (boot["game"], boot["deal"]) == (None, {"deal": 1, "cells": 6, "any_card": True})
    assert guest.state()["status"] == "playing"


@pytest.mark.parametrize(
    "path", ["/deal/0", "/deal/2147483648", "/deal/1?cells=9", "/deal/1?cells=²"]
)
def test_a_link_to_no_deal_is_not_found(guest, path):
    assert guest.get(path).status_code == 404


def test_a_numbered_deal_that_cannot_be_won_says_so(guest):
    game = guest.deal(deal=465)
    assert (game["solved"], game["winnable"], game["par"]) == (True, False, None)


def test_new_game_resigns_the_game_it_replaces(guest):
    old = guest.deal(deal=1)["id"]
    guest.play("1e")
    guest.deal(deal=2, replaces=old)
    assert Game.objects.counted().values_list("id", "ending").get() == (old, "resigned")


def test_a_game_without_a_move_is_dropped_not_lost(guest):
    guest.deal(deal=2, replaces=guest.deal(deal=1)["id"])
    assert guest.do("resign")["ending"] == "dropped"
    assert not Game.objects.counted().exists()
    assert not guest.deal(deal=1)["practice"]


def test_nobody_replaces_another_players_game(owner, stranger):
    stranger.deal(deal=2, replaces=owner.deal(deal=1)["id"])
    assert not owner.state()["final"]


@pytest.mark.parametrize("played", [WINS[0], LOSSES[0]], ids=["won", "lost"])
def test_a_finished_deal_is_practice_under_the_same_rules_only(guest, played):
    assert not guest.play_reference(played)["practice"]
    assert guest.deal(deal=played["deal"])["practice"]
    assert not guest.deal(deal=played["deal"], cells=7)["practice"]


def test_a_pasted_board_is_practice(guest):
    game = guest.deal(board=DEALS[0]["board"])
    assert (game["practice"], game["deal"], game["par"]) == (True, None, 26)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"deal": 0}, "1 to 2,147,483,647"),
        ({"deal": "1"}, "“deal” must be a whole number"),
        ({"deal": True}, "“deal” must be a whole number"),
        ({"cells": 0}, "4 to 8"),
        ({"any_card": "yes"}, "true or false"),
        ({"difficulty": "brutal"}, "easy, medium, hard or expert"),
        ({"daily": "tomorrow"}, "must be a date"),
        ({"deal": 1, "difficulty": "easy"}, "only one"),
        ({"board": DEALS[0]["board"].replace("9H", "9X")}, "9X"),
        ([], "JSON object"),
    ],
)
def test_a_bad_order_names_its_cause_and_deals_nothing(guest, keys, cause):
    response = guest.post("/api/games", keys)
    assert (response.status_code, response.json()["error"]["code"]) == (400, "malformed")
    assert cause in response.json()["error"]["message"]
    assert not Game.objects.exists()


def test_a_board_over_64_kb_is_too_large(guest):
    response = guest.post("/api/games", {"board": DEALS[0]["board"] + " " * 65_536})
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")


def test_a_post_needs_the_csrf_token_that_the_home_page_sets(db):
    client = Client(enforce_csrf_checks=True)
    token = client.get("/").cookies["csrftoken"].value
    refused = client.post("/api/games", {"deal": 1}, "application/json")
    assert (refused.status_code, refused.json()["error"]["code"]) == (403, "forbidden")
    dealt = client.post(
        "/api/games", {"deal": 1}, "application/json", headers={"X-CSRFToken": token}
    )
    assert dealt.status_code == 200
