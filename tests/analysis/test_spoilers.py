from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.engine import format_board
from games.models import Game
from tests.analysis.conftest import refusal
from tests.harness.visitors import Visitor


def finish_the_daily(visitor):
    visitor.deal(daily=timezone.now().date().isoformat())
    visitor.play("1e")
    return visitor.do("resign")["id"]


def statuses(visitor, game_id):
    paths = ["/games/{}", "/api/games/{}/review", "/api/games/{}/shortest"]
    return {visitor.get(path.format(game_id)).status_code for path in paths}


def test_an_open_daily_is_reviewed_only_by_accounts_that_have_finished_it(owner, stranger, guest):
    game_id = finish_the_daily(owner)

    assert statuses(owner, game_id) == {200}
    assert statuses(stranger, game_id) == statuses(guest, game_id) == {403}
    finish_the_daily(stranger)
    assert statuses(stranger, game_id) == {200}


def test_a_withheld_review_explains_itself_and_shows_no_cards(owner, stranger):
    game_id = finish_the_daily(owner)

    page, reply = stranger.get(f"/games/{game_id}"), stranger.get(f"/api/games/{game_id}/review")

    assertContains(page, "Finish your own attempt", status_code=403)
    assertNotContains(page, "columns", status_code=403)
    assert refusal(reply) == (403, "forbidden")
    assert reply.json()["game"] is None


def test_a_guest_who_played_the_daily_is_invited_to_sign_up(guest):
    game_id = finish_the_daily(guest)

    page = guest.get(f"/games/{game_id}")

    assertContains(page, f"/accounts/signup/?next=/games/{game_id}", status_code=403)


def test_a_closed_daily_is_open_to_all(owner):
    game_id = finish_the_daily(owner)

    with time_machine.travel(timezone.now() + timedelta(days=3)):
        assert statuses(Visitor(), game_id) == {200}


@pytest.mark.parametrize("rules", [{}, {"any_card": True}])
def test_the_solver_declines_the_board_of_an_open_daily(guest, rules):
    board = format_board(Game.objects.get(id=finish_the_daily(guest)).deal.start)

    assert refusal(guest.post("/api/solve", {"board": board, **rules})) == (400, "declined")
