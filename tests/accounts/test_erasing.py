from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.utils import timezone

from eightoff_site.accounts.models import User
from eightoff_site.ops import housekeeping
from games.engine import deal, format_board
from games.models import DailyDeal, Deal, Event, Game, Player
from games.play import erasing
from tests.accounts.forms import log_in, name_of, sign_up
from tests.harness.visitors import PASSWORD, Visitor
from tests.history.seeding import career, player_of


def delete(visitor, password=PASSWORD):
    return visitor.client.post("/accounts/delete/", {"password": password}, follow=True)


def test_deleting_needs_the_password(owner):
    owner.deal(deal=1)
    owner.get("/accounts/delete/")
    assert "That is not your current password." in delete(owner, "wrong").text
    assert (name_of(owner), Game.objects.count()) == ("owner", 1)


def test_deleting_an_account_removes_all_that_is_its_own(guest, stranger, settings):
    settings.CAN_SEND_MAIL = True
    sign_up(guest, "ada", email="ada@example.org")
    phone = Visitor()
    log_in(phone, "ada")
    shared, private = format_board(deal(1)), format_board(deal(2))
    theirs = stranger.deal(board=shared)
    for keys in {"board": shared}, {"board": private}, {"daily": str(timezone.localdate())}:
        guest.play(next(iter(guest.deal(**keys)["legal"])))
        guest.do("resign")
    guest.get(f"/api/games/{guest.game['id']}/review")
    career(player_of("ada"), 60)

    assert "Your account and its games are deleted." in delete(guest).text
    assert name_of(guest) is name_of(phone) is None
    assert [str(player) for player in Player.objects.all()] == ["stranger"]
    assert (Game.objects.get().id, User.objects.count()) == (theirs["id"], 1)
    assert Event.objects.count() == EmailAddress.objects.count() == 0
    boards = {DailyDeal.objects.get().deal, Game.objects.get().deal}
    assert set(Deal.objects.filter(number=None)) == boards
    assert sign_up(guest, "ada").status_code == 302


def test_a_pasted_board_goes_with_its_dropped_game(owner, stranger, time_machine):
    shared, private = format_board(deal(1)), format_board(deal(2))
    theirs = stranger.deal(board=shared)
    for keys in {"board": shared}, {"board": private}, {"deal": 3}:
        owner.deal(**keys)
        assert owner.do("resign")["ending"] == "dropped"
    time_machine.move_to(timezone.now() + timedelta(days=2))
    housekeeping.tidy()
    assert Game.objects.get().id == theirs["id"]
    assert {row.start for row in Deal.objects.all()} == {deal(1), deal(3)}


def test_housekeeping_finishes_a_deletion_that_was_cut_short(owner, monkeypatch):
    owner.deal(daily=str(timezone.localdate()))
    with monkeypatch.context() as crash, pytest.raises(ZeroDivisionError):
        crash.setattr(erasing, "erase_player", lambda player: 1 / 0)
        erasing.erase_account(User.objects.get())
    assert (User.objects.count(), Game.objects.get().listed) == (0, False)
    housekeeping.tidy()
    assert Player.objects.count() == Game.objects.count() == 0


def test_a_guest_is_forgotten_after_400_days_away_and_an_account_never(owner, time_machine):
    gone, returning = Visitor(), Visitor()
    for visitor, number in (gone, 1), (returning, 2), (owner, 3):
        game = visitor.deal(board=format_board(deal(number)))
        visitor.play(next(iter(game["legal"])))
    time_machine.move_to(timezone.now() + timedelta(days=399))
    returning.get("/history")
    housekeeping.tidy()
    assert Game.objects.count() == 3

    time_machine.shift(timedelta(days=3))
    housekeeping.tidy()
    assert {game.id for game in Game.objects.all()} == {returning.game["id"], owner.game["id"]}
    assert Player.objects.count() == Deal.objects.count() == 2
    assert returning.get(f"/api/games/{returning.game['id']}").status_code == 200
