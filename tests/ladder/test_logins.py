"""Two climbs meet when a guest logs in."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection

from games.models import Game, LadderEntry
from tests.accounts.forms import log_in, sign_up
from tests.ladder.climbing import climb, decide, fall, listed, standing

MET = "Two ladder climbs have met, and the higher stands. You are on rung"


def rung_everywhere(visitor):
    rung = standing(visitor)[0]
    assert visitor.get("/ladder").context["rung"] == rung
    assert visitor.get("/api/ladder").json()["rung"] == rung
    assert [row[2] for row in listed(visitor)] == [rung] * (rung > 1)
    return rung


def open_a_rung(visitor, *, moved):
    game = visitor.deal(ladder=True)
    return visitor.play(next(iter(game["legal"])))["id"] if moved else game["id"]


@pytest.mark.parametrize(
    ("turns", "rung", "best"),
    [
        pytest.param("aWWWW gWW", 5, 5, id="easy wins as a guest add nothing"),
        pytest.param("aW gWWW", 4, 4, id="the higher climb stands"),
        pytest.param("aWW gWW", 3, 3, id="a tie"),
        pytest.param("aWWW gL", 4, 4, id="a guest's fall is not the account's"),
        pytest.param("aW gWWWL", 2, 4, id="nor is one from higher up"),
        pytest.param("gWWW aL", 4, 4, id="an account's fall is not the guest's"),
        pytest.param("aWW gL aWW", 5, 5, id="a login takes back no rung that was won"),
    ],
)
def test_the_higher_climb_stands_and_the_other_never_comes_back(guest, owner, turns, rung, best):
    for who, *results in turns.split():
        climb({"a": owner, "g": guest}[who], results)
    log_in(guest, "owner")
    assert listed(owner, "ever") == [(1, "owner", best)]
    assert rung_everywhere(owner) == owner.deal(ladder=True)["rung"] == rung
    fall(owner)
    assert rung_everywhere(owner) == 1


@pytest.mark.parametrize(("moved", "ending"), [(False, "dropped"), (True, "resigned")])
@pytest.mark.parametrize(
    ("account", "visitor", "stays"),
    [("WWW", "", "account"), ("W", "W", "account"), ("", "", "account"), ("W", "WW", "guest")],
)
def test_the_other_climbs_open_game_ends(guest, owner, account, visitor, stays, moved, ending):
    climb(owner, account), climb(guest, visitor)
    games = [open_a_rung(each, moved=moved) for each in (owner, guest)]
    kept, ended = games if stays == "account" else games[::-1]
    rung = 1 + max(len(account), len(visitor))
    log_in(guest, "owner")
    assert Game.objects.get(id=ended).ending == ending
    assert (rung_everywhere(guest), guest.deal(ladder=True)["id"]) == (rung, kept)
    assert guest.get("/api/stats").json()["played"] == len(account + visitor) + moved
    decide(kept, won=True)
    assert rung_everywhere(guest) == rung + 1


def test_a_guests_fall_leaves_the_accounts_open_rung_as_it_was(guest, owner):
    climb(owner, "WWW")
    game = open_a_rung(owner, moved=False)
    fall(guest)
    log_in(guest, "owner")
    assert rung_everywhere(guest) == 4
    decide(game, won=True)
    assert rung_everywhere(guest) == 5


def test_a_first_rung_goes_on_in_an_account_that_has_no_climb(guest, owner):
    fall(owner)
    game = open_a_rung(guest, moved=True)
    assert MET not in log_in(guest, "owner", follow=True).text
    assert owner.deal(ladder=True)["id"] == game


@pytest.mark.parametrize(("moved", "is_told"), [(False, False), (True, True)])
def test_the_player_is_told_when_something_was_given_up(guest, owner, moved, is_told):
    open_a_rung(owner, moved=False), open_a_rung(guest, moved=moved)
    assert (f"{MET} 1." in log_in(guest, "owner", follow=True).text) is is_told
    call_command("verify")


def test_a_guest_who_signs_up_keeps_the_climb_and_is_listed(guest, stranger):
    climb(guest, "WW")
    assert listed(guest) == []
    assert sign_up(guest, "ann").status_code == 302
    assert listed(stranger) == [(1, "ann", 3)]


def test_an_upgrade_lists_a_climb_that_a_guests_fall_had_wiped(owner, stranger):
    climb(owner, "WWW")
    assert listed(stranger) == [(1, "owner", 4)]
    LadderEntry.objects.filter(period="now").delete()  # as release 1.1 left it
    assert listed(stranger) == []
    migration = import_module("games.migrations.0017_relist_ladders")
    migration.relist(apps, SimpleNamespace(connection=connection))
    assert listed(stranger) == [(1, "owner", 4)]
