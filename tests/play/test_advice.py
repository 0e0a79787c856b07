import pytest
from django.core.cache import caches

from games.analysis import advice
from games.engine import Card, deal
from tests.harness.reference import LOSSES
from tests.harness.visitors import command


def verdict(visitor):
    return visitor.get(f"/api/games/{visitor.game['id']}/verdict")


@pytest.mark.parametrize(
    "keys", [{}, {"autoplay": False}, {"any_card": True}, {"cells": 6}], ids=str
)
def test_following_hints_wins_at_par(guest, keys):
    guest.deal(deal=2, **keys)
    while guest.game["status"] == "playing":
        hint = guest.attempt("hint")["hint"]
        assert guest.game["legal"][hint["move"]] == hint["card"]
        assert (hint["reason"]["effect"] == "goes_home") == hint["move"].endswith("h")
        guest.play(hint["move"])
    assert (guest.game["status"], guest.game["moves"]) == ("won", guest.game["par"])


@pytest.mark.parametrize("remembers_lines", [True, False])
@pytest.mark.parametrize("number", [1, 3, 4])
def test_hints_keep_to_one_goal_until_it_is_home(guest, number, remembers_lines):
    guest.deal(deal=number)
    goal = None
    while guest.game["status"] == "playing":
        if not remembers_lines:  # as when a player takes another cell than the hint's
            caches["hints"].clear()
        hint = guest.attempt("hint")["hint"]
        if any(goal in pile for pile in (*guest.game["columns"], guest.game["cells"]) if goal):
            assert hint["reason"]["goal"] == goal
        goal = hint["reason"]["goal"]
        guest.play(hint["move"])
    assert guest.game["moves"] == guest.game["par"]


def test_a_goal_is_given_up_once_no_shortest_win_begins_with_it(guest):
    guest.deal(deal=1)
    first = guest.attempt("hint")["hint"]
    far = advice.hint_in(deal(1), Card.parse("KS"))
    assert (far["reason"], far["moves"]) == (first["reason"], 26)


def test_the_assisted_mark_survives_undo(guest):
    guest.deal(deal=1)
    assert not guest.play("1e")["assisted"]
    assert guest.do("hint")["version"] == 2
    assert guest.do("undo")["assisted"]


def test_a_resent_hint_gets_the_same_answer(guest):
    ask = command(guest.deal(deal=1), "hint")
    first, again = guest.send(ask), guest.send(ask)
    assert (again["hint"], again["game"]["version"]) == (first["hint"], 1)
    assert first["hint"]["moves"] == 26
    assert set(first["hint"]) == {"verdict", "move", "card", "moves", "shortest", "reason"}


def test_a_hint_further_along_the_line_counts_the_moves_that_are_left(guest):
    guest.deal(deal=1)
    guest.play(guest.attempt("hint")["hint"]["move"])
    hint = guest.attempt("hint")["hint"]
    assert (hint["moves"], hint["shortest"]) == (25, True)


@pytest.mark.parametrize("lost", LOSSES[:5], ids=lambda lost: lost["deal"])
def test_a_lost_position_says_so_and_rewinds_to_just_before_the_losing_move(guest, lost):
    guest.play_reference(lost)
    hint = guest.attempt("hint")["hint"]
    assert (hint["verdict"], hint["move"]) == ("unwinnable", None)
    game = guest.do("rewind")
    assert game["undos"] == len(lost["moves"].split()) - lost["losing_move"] + 1
    assert guest.attempt("hint")["hint"]["verdict"] == "winnable"


def test_an_unwinnable_deal_has_nowhere_to_rewind_to(guest):
    guest.deal(deal=465)
    assert guest.attempt("rewind")["error"]["code"] == "illegal"


def test_the_light_tells_nothing_until_it_has_marked_the_game(guest):
    guest.deal(deal=1)
    assert verdict(guest).status_code == 403
    assert guest.do("light", on=True)["assisted"]
    rules = {"cells": 8, "any_card": False}
    assert verdict(guest).json() == {"version": 1, "verdict": "winnable", **rules}
    assert guest.do("light", on=False)["assisted"]
