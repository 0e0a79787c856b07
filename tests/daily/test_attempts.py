import pytest
from django.core.management import call_command

from games.daily import attempts
from games.models import Game
from tests.daily.contest import DAY, TODAY, finish, page, player_of, ranks, start, store_deal, win
from tests.harness.visitors import PASSWORD, Visitor, log_in

pytestmark = pytest.mark.usefixtures("daily")


def sign_up(visitor):
    fields = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}
    assert visitor.client.post("/accounts/signup/", fields).status_code == 302


def test_start_deals_the_ranked_attempt_and_goes_to_it(guest):
    response = guest.client.post(f"/daily/{TODAY}/start")
    game = Game.objects.get(ranked=True, started=True, practice=False)
    assert response.url == f"/games/{game.id}"


def test_start_keeps_the_players_autoplay_setting(guest):
    guest.post("/api/preferences", {"autoplay": False})
    guest.client.post(f"/daily/{TODAY}/start")
    assert not Game.objects.get().autoplay


def test_only_a_post_starts_the_clock(owner):
    page(owner)
    assert owner.get(f"/daily/{TODAY}/start").status_code == 405
    assert not Game.objects.exists()


def test_an_attempt_resumes_on_another_device(owner):
    start(owner)
    moved = owner.play("1e")
    resumed = start(Visitor(player_of(owner).user))
    assert (resumed["id"], resumed["cells"]) == (moved["id"], moved["cells"])


def test_start_pressed_twice_at_once_deals_one_attempt(owner, daily, monkeypatch):
    def overtaken(day):
        monkeypatch.undo()
        attempts.begin(player_of(owner), day, autoplay=True)
        return daily

    monkeypatch.setattr(attempts, "daily_deal", overtaken)
    assert start(owner)["id"] == Game.objects.get().id


def test_an_ordinary_game_does_not_end_the_attempt(owner):
    attempt = start(owner)
    owner.deal(deal=1, replaces=attempt["id"])
    assert start(owner)["id"] == attempt["id"]


def test_a_game_after_the_final_attempt_is_practice(owner):
    start(owner)
    owner.do("resign")
    again = win(owner)
    assert (again["ranked"], again["practice"]) == (False, True)
    assert ranks(owner) == []
    assert page(owner).context["outcome"] == "lost"


def test_a_practice_game_resumes_unless_it_is_the_one_being_replaced(owner):
    past = store_deal(TODAY - 5 * DAY).date
    first = start(owner, past)
    assert start(owner, past)["id"] == first["id"]
    second = owner.deal(daily=str(past), replaces=first["id"])
    assert list(Game.objects.open().values_list("id", flat=True)) == [second["id"]] != [first["id"]]


@pytest.mark.parametrize("options", [{"cells": 7}, {"any_card": True}])
def test_the_daily_takes_no_other_rules(guest, options):
    error = guest.post("/api/games", {"daily": str(TODAY), **options}).json()["error"]
    assert error["code"] == "malformed"
    assert "standard rules" in error["message"]
    assert guest.deal(daily=str(TODAY), cells=8, any_card=False)["ranked"]


def test_a_guest_joins_the_leaderboard_by_signing_up_while_the_date_is_open(guest, stranger):
    win(guest)
    assert ranks(stranger) == []
    assert "That would rank 1 of 1." in page(guest).text
    sign_up(guest)
    assert ranks(stranger) == [(1, "newcomer")]


def test_signing_up_after_the_date_closed_keeps_the_win_but_not_the_place(guest, stranger, clock):
    win(guest)
    clock.shift(DAY)
    sign_up(guest)
    assert ranks(stranger) == []
    assert page(guest, f"/daily/{TODAY}").context["streak"].current == 1


def test_a_guests_attempt_goes_on_as_that_of_an_account_which_has_none(guest, owner):
    start(guest)
    log_in(guest)
    finish(guest)
    assert ranks(owner) == [(1, "owner")]


def test_logging_in_never_gives_an_account_a_second_ranked_attempt(guest, owner):
    start(owner)
    own = owner.do("resign")
    win(guest)
    log_in(guest)
    assert (guest.state()["ranked"], guest.game["practice"]) == (False, True)
    assert Game.objects.counted().get().id == own["id"]
    assert ranks(owner) == []


def test_the_accounts_attempt_is_the_one_that_resumes(guest, owner):
    own = start(owner)
    start(guest)
    guest.play("1e")
    log_in(guest)
    assert start(guest)["id"] == own["id"]


@pytest.mark.parametrize("moves", ["", "1e"])
@pytest.mark.parametrize("fate", ["open", "resigned", "closed", "resigned after login"])
def test_an_attempt_that_became_practice_still_verifies(guest, owner, clock, moves, fate):
    start(owner)
    start(guest)
    clock.shift(60)
    guest.play(moves)
    if fate == "resigned":
        guest.do("resign")
    if fate == "closed":
        clock.shift(2 * DAY)
    log_in(guest)
    assert guest.state()["practice"]
    assert guest.game["clock_ms"] >= 60_000
    if fate == "resigned after login":
        guest.do("resign")
    call_command("verify")


def test_every_page_marks_how_todays_deal_stands(owner, stranger):
    def mark(visitor):
        return page(visitor, "/").text.partition('data-daily-status="')[2].partition('"')[0]

    assert mark(owner) == mark(Visitor()) == "new"
    start(owner)
    assert mark(owner) == "playing"
    finish(owner)
    assert mark(owner) == "won"
    start(stranger)
    stranger.do("resign")
    assert mark(stranger) == "lost"
