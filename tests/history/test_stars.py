"""Starring a game, and finding it again."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from eightoff_site.ops import housekeeping
from games.models import Game, Star
from games.play.erasing import erase_account
from tests.harness.visitors import log_in, refusal
from tests.history import scripts
from tests.history.test_exports import download


def star(visitor, game=None, **keys):
    return visitor.post(f"/api/games/{(game or visitor.game)['id']}/star", {"on": True} | keys)


def starred(visitor):
    return [game.id for game in visitor.get("/history?only=starred").context["games"]]


def test_a_starred_game_is_listed_with_its_note_until_the_star_is_removed(guest):
    scripts.play(guest, scripts.STUCK)
    assert "only=starred" not in guest.get("/history?result=lost").text
    game = scripts.play(guest, scripts.AT_PAR)
    assert star(guest, note=" The <b>king</b> trap ").json() == {
        "on": True,
        "note": "The <b>king</b> trap",
    }
    assert starred(guest) == [game["id"]]
    page = guest.get("/history").text
    assert "only=starred" in page
    assert "The &lt;b&gt;king&lt;/b&gt; trap" in page
    assert star(guest, on=False).json() == {"on": False, "note": ""}
    assert starred(guest) == []


def test_starring_again_keeps_the_note_unless_it_gives_another(guest):
    game = guest.deal(deal=1)
    star(guest, note="first")
    assert star(guest).json()["note"] == "first"
    star(guest, note="")
    assert guest.get(f"/api/games/{game['id']}/star").json() == {"on": True, "note": ""}


@pytest.mark.parametrize(
    "keys", [{"on": None}, {"on": "yes"}, {"note": 7}, {"note": "x" * 201}, {"note": "a\0b"}]
)
def test_bad_input_is_refused_and_changes_nothing(guest, keys):
    guest.deal(deal=1)
    star(guest, note="x" * 200)
    assert refusal(star(guest, **keys)) == (400, "malformed")
    assert Star.objects.get().note == "x" * 200


def test_only_its_player_sees_or_sets_a_star(owner, stranger, staff):
    game = scripts.play(owner, scripts.AT_PAR)
    star(owner, note="my secret")
    review = f"/games/{game['id']}"
    assert "my secret" in owner.get(review).text
    for other in (stranger, staff):
        assert refusal(star(other, game, on=False)) == (404, "not_found")
        assert refusal(other.get(f"/api/games/{game['id']}/star")) == (404, "not_found")
        page = other.get(review).text
        assert ("my secret" in page, "data-star" in page) == (False, False)
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = owner.client.cookies
    assert forged.post(f"/api/games/{game['id']}/star", {"on": False}).status_code == 403


def test_the_exports_hold_the_note_and_a_spreadsheet_will_not_run_it(owner):
    owner.deal(deal=1)
    owner.deal(deal=2)
    star(owner, note="=SUM(A1)\n@home")
    plain, noted = download(owner, "csv")
    assert (plain["starred"], plain["note"]) == ("false", "")
    assert (noted["starred"], noted["note"]) == ("true", "'=SUM(A1)\n'@home")
    games = download(owner, "json")["games"]
    assert [(game["starred"], game["note"]) for game in games] == [
        (False, None),
        (True, "=SUM(A1)\n@home"),
    ]


def test_a_guests_star_follows_a_login_and_goes_with_the_account(guest, owner, django_user_model):
    owner.deal(deal=2)
    unmoved = guest.deal(deal=1)
    star(guest, note="for later")
    log_in(guest)
    assert starred(owner) == [unmoved["id"]]
    erase_account(django_user_model.objects.get(username="owner"))
    assert not Star.objects.exists()


def test_a_starred_game_that_is_left_without_a_move_stays_and_is_no_loss(owner):
    kept = owner.deal(deal=1)
    star(owner, note="for later")
    forgotten = owner.deal(deal=2, replaces=kept["id"])
    owner.do("resign")
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        housekeeping.tidy()
    assert not Game.objects.filter(id=forgotten["id"]).exists()
    assert starred(owner) == [kept["id"]]
    page = owner.get("/history").text
    assert "Left without a move" in page
    assert 'href="/deal/1"' in page
    assert owner.get("/history?result=lost").context["games"] == []
    assert owner.get("/api/stats").json()["played"] == 0
    assert "for later" in owner.get(f"/games/{kept['id']}").text


def test_a_starred_puzzle_is_listed_though_other_puzzles_are_not(owner):
    game = owner.deal(puzzle="next")
    assert owner.get("/history").context["games"] == []
    star(owner)
    assert starred(owner) == [game["id"]]
