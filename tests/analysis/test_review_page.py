import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertTemplateUsed

from games.engine import deal, format_board
from games.models import Game, Player
from games.models.review import Review
from tests.analysis.conftest import lose


def test_a_final_game_shows_its_review_to_anyone_without_waiting_for_the_solver(
    owner, stranger, guest
):
    path = f"/games/{lose(owner)}"

    for visitor in (owner, stranger, guest):
        response = visitor.get(path)
        assertTemplateUsed(response, "analysis/review.html")
        assert len(response.context["boot"]["line"]) == 14
    assert not Review.objects.exists()


def test_a_game_in_play_is_its_owners_and_staff_are_sent_to_the_admin(
    owner, stranger, guest, staff
):
    game_id = owner.deal(deal=1)["id"]
    path = f"/games/{game_id}"

    assertTemplateUsed(owner.get(path), "play/table.html")
    assert stranger.get(path).status_code == guest.get(path).status_code == 404
    assert staff.get(path)["Location"].startswith("/admin/")
    assertContains(staff.get(path, follow=True), game_id)


def test_a_player_is_named_unless_anonymous(owner, stranger):
    path = f"/games/{lose(owner)}"
    assertContains(stranger.get(path), "Played by owner")

    Player.objects.update(anonymous=True)

    assertNotContains(stranger.get(path), "owner")


def test_a_guest_is_not_named(guest, stranger):
    response = stranger.get(f"/games/{lose(guest)}")

    assertContains(response, "Played anonymously")
    assertNotContains(response, "Guest ")


def test_a_void_mark_and_its_reason_are_for_the_owner_and_stay_text(owner, stranger):
    path = f"/games/{lose(owner)}"
    Game.objects.update(void=True, void_reason="<b>Too fast</b>")

    assertContains(owner.get(path), "&lt;b&gt;Too fast&lt;/b&gt;")
    assertNotContains(stranger.get(path), "Too fast")
    assertNotContains(stranger.get(path), "Void")


@pytest.mark.parametrize(
    ("keys", "link"),
    [
        ({"deal": 7}, "/deal/7"),
        ({"deal": 2, "cells": 6, "any_card": True}, "/deal/2?cells=6&any_card=1"),
        ({"board": format_board(deal(2))}, None),
    ],
)
def test_deal_again_keeps_the_rules(guest, keys, link):
    guest.deal(**keys)
    guest.play("1e")

    assert guest.get(f"/games/{guest.do('resign')['id']}").context["again"] == link
