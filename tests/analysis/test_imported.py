import pytest
from pytest_django.asserts import assertContains

from games.analysis import imported
from games.core import limits
from games.core.refusal import Refusal
from games.engine import Rules, deal, format_board, format_game, parse_line
from games.models import Deal, Game, Player
from games.play import spoilers
from tests.analysis.conftest import lose, refusal, review
from tests.harness.reference import FOLDER, LOSSES

LOSS = LOSSES[1]
SIX = deal(2, Rules(6, any_card=True))
UNFINISHED = format_game(SIX, parse_line("2h ah 1e"))
ILLEGAL = "Move 2, “8e” on line 1, is illegal. That cell already holds 10♣."


def test_an_imported_game_gets_the_review_of_a_played_one_and_stores_nothing(guest):
    found = guest.post("/api/review", {"deal": LOSS["deal"], "moves": LOSS["moves"]}).json()
    assert not any(model.objects.exists() for model in (Player, Deal, Game))

    played = review(guest, lose(guest, LOSS))

    assert found.keys() == played.keys()
    same = ["status", "deal", "cells", "moves", "start", "line", "par", "losing_move", "outlooks"]
    assert [found[key] for key in same] == [played[key] for key in same]


def test_an_unfinished_game_is_reviewed_under_the_rules_that_it_was_copied_with(guest):
    found = guest.post("/api/review", {"board": UNFINISHED}).json()

    assert (found["status"], found["cells"], found["any_card"]) == ("playing", 6, True)
    assert (found["line"], len(found["outlooks"])) == (["2h", "ah", "1e"], 2)


@pytest.mark.parametrize(
    "keys",
    [{"board": UNFINISHED}, {"deal": "ms2", "cells": 6, "any_card": True, "moves": "2h ah 1e"}],
    ids=["board", "deal"],
)
def test_the_address_of_a_review_holds_the_whole_game(guest, keys):
    address = guest.post("/api/boards", keys).json()["review"]

    boot = guest.get(address).context["boot"]

    assert (boot["line"], boot["cells"], boot["any_card"]) == (["2h", "ah", "1e"], 6, True)


def test_an_illegal_move_is_named_by_its_number_and_leaves_the_board_usable(guest):
    keys = {"deal": 1, "moves": "8e 8e"}

    assert guest.post("/api/review", keys).json()["error"]["message"] == ILLEGAL
    assertContains(guest.get("/review?deal=1&moves=8e+8e"), ILLEGAL, status_code=400)
    read = guest.post("/api/boards", keys).json()
    assert (read["line_error"], read["review"]) == (ILLEGAL, None)
    assert read["board"] == format_board(deal(1))


@pytest.mark.parametrize("secret", [SIX, SIX.play_line(parse_line("2h ah 1e"))], ids=["in", "out"])
def test_a_game_that_starts_or_ends_in_a_secret_is_declined(guest, monkeypatch, secret):
    def check_board(request, position):
        if position == secret:
            raise Refusal("declined", "A secret.")

    address = guest.post("/api/boards", {"board": UNFINISHED}).json()["review"]
    monkeypatch.setattr(spoilers, "check_board", check_board)
    monkeypatch.setattr(imported, "findings", None)

    assert refusal(guest.post("/api/review", {"board": UNFINISHED})) == (400, "declined")
    assertContains(guest.get(address), "A secret.", status_code=400)
    for route in ("/api/solve", "/api/games"):
        assert refusal(guest.post(route, {"board": format_board(secret)})) == (400, "declined")


def test_an_imported_game_waits_in_the_queue_and_has_its_askers_share(guest, hold_the_queue):
    run_next = hold_the_queue(capacity=9, per_owner=1)

    assert guest.post("/api/review", {"board": UNFINISHED}).status_code == 202
    assert refusal(guest.post("/api/review", {"deal": 2, "moves": "1e"})) == (429, "busy")
    run_next()

    assert guest.post("/api/review", {"board": UNFINISHED}).json()["verdict"] == "winnable"


def test_reviews_count_with_other_searches(guest, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "SEARCHES_PER_ASKER", limits.Rate("few", 1, 10**9))

    guest.post("/api/solve", {"deal": 2})

    assert refusal(guest.post("/api/review", {"board": UNFINISHED})) == (429, "rate_limited")


def test_every_way_of_sending_a_board_obeys_its_rules(guest):
    board = format_board(SIX)
    raw = guest.client.post("/api/solve", board, content_type="text/plain").json()
    form = guest.client.post("/api/solve", {"board": board}).json()
    overridden = guest.post("/api/solve", {"board": board, "any_card": False}).json()
    game = guest.deal(board=board)

    assert [(x["cells"], x["any_card"]) for x in (raw, form)] == [(6, True)] * 2
    assert (overridden["cells"], overridden["any_card"]) == (6, False)
    assert (len(game["cells"]), game["any_card"]) == (6, True)


def test_a_deal_may_be_named_as_pysol_names_it(guest):
    assert guest.deal(deal="MS11982")["deal"] == 11982
    assert guest.client.post("/api/boards", {"deal": "ms2"}).json()["board"] == format_board(
        deal(2)
    )
    assert refusal(guest.post("/api/games", {"deal": "ms0"})) == (400, "malformed")


def test_a_refused_file_comes_back_as_text_unless_it_is_no_text(guest):
    def sent_back(data):
        reply = guest.client.post("/api/boards", data, content_type="application/octet-stream")
        assert refusal(reply) == (400, "malformed")
        return reply.json().get("text")

    text = (FOLDER / "boards/bad-unknown-card.txt").read_text()
    assert sent_back(text.encode("utf-16")) == text
    assert sent_back(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") is None
