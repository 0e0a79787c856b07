"""Taking the deals in order, and the table that follows."""

from itertools import cycle

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import STANDARD
from games.models import Game, Tournament
from games.play import reserve
from games.tournaments import page
from tests.clubs.joining import account
from tests.harness.visitors import Visitor, log_in, refusal
from tests.model.pages import Page
from tests.ops.test_full_disk import failures
from tests.tournaments.entering import DAY, HOUR, cards, give_up, make, score, table, win

pytestmark = pytest.mark.usefixtures("at_noon")


def test_everyone_gets_the_same_secret_deals_in_order_and_one_try_at_each(cup, owner, guest):
    theirs = [give_up(owner, cup) for _ in range(3)]
    assert [cards(give_up(guest, cup)) for _ in range(3)] == [*map(cards, theirs)]
    keys = ("kind", "tournament", "tournament_deal", "deal", "winnable", "difficulty")
    assert [theirs[2][key] for key in keys] == ["tournament", cup, 3, None, True, "easy"]
    assert refusal(owner.post("/api/games", {"tournament": cup})) == (400, "declined")
    assert owner.get("/api/stats").json()["lost"] == 3


def test_no_two_deals_are_one_deal_of_the_reserve_reordered(cup, owner, monkeypatch):
    one, two, three = sorted(reserve.numbers(STANDARD, "easy"))[:3]
    offered = cycle([one, one, two, one, two, three])
    monkeypatch.setattr(reserve, "numbers", lambda *_: {next(offered)})
    dealt = [give_up(owner, cup)["columns"] for _ in range(3)]
    ranks = {str(sorted([card[0] for card in column] for column in each)) for each in dealt}
    assert len(ranks) == 3


def test_a_deal_is_resumed_on_any_device_and_outlasts_new_game(cup, owner):
    game = owner.deal(tournament=cup)
    owner.deal(deal=1, replaces=game["id"])
    phone = Visitor()
    log_in(phone)
    assert phone.deal(tournament=cup)["id"] == game["id"]
    assert phone.client.post(f"/tournaments/{cup}").url == f"/games/{game['id']}"


def test_it_has_undo_and_no_help(cup, owner):
    owner.deal(tournament=cup, autoplay=False)
    owner.play(next(iter(owner.game["legal"])))
    for do, keys in ("hint", {}), ("light", {"on": True}), ("rewind", {}):
        assert owner.attempt(do, **keys)["error"]["code"] == "illegal"
    assert owner.do("undo")["assisted"] is False


def test_an_odd_order_is_refused(cup, owner):
    for keys, answer in (
        ({"tournament": "a" * 16}, (404, "not_found")),
        ({"tournament": "\0"}, (404, "not_found")),
        ({"tournament": 7}, (400, "malformed")),
        ({"tournament": cup, "cells": 4}, (400, "malformed")),
    ):
        assert refusal(owner.post("/api/games", keys)) == answer


def test_it_deals_only_while_open_and_its_end_closes_open_games(owner, guest, time_machine):
    cup = make(owner, starts=HOUR, ends=2 * HOUR)

    def status_and_answer():
        status = guest.get(f"/api/tournaments/{cup}").json()["status"]
        return status, guest.post("/api/games", {"tournament": cup}).status_code

    assert status_and_answer() == ("waiting", 400)
    time_machine.shift(HOUR)
    assert status_and_answer() == ("open", 200)
    win(owner, cup)
    time_machine.shift(HOUR)
    assert status_and_answer() == ("over", 400)
    assert table(guest, cup, "name points won played") == [("owner", 100, 1, 1), ("Guest", 0, 0, 1)]
    assert Game.objects.get(player__user=None).ending == "timed_out"
    call_command("verify")


def test_points_add_up_and_a_tie_goes_to_less_time_in_wins(cup, owner, stranger, guest):
    for visitor in owner, account("twin"):
        score(visitor, cup, times_par=2, seconds=30)
        score(visitor, cup, times_par=2, seconds=30)
    score(account("slow"), cup, seconds=61)
    score(stranger, cup, times_par=3, seconds=1)
    Game.objects.filter(id=give_up(owner, cup)["id"]).update(clock_ms=10**6)
    guest.client.post(f"/tournaments/{cup}", {"name": "Gus"})
    assert table(guest, cup) == [
        *((1, "owner", 100), (1, "twin", 100), (3, "slow", 100), (4, "stranger", 33)),
        (5, "Gus (guest)", 0),
    ]
    rows = Page(owner.get(f"/tournaments/{cup}").text).part("results").rows()
    assert rows[0] == [1, "owner (you)", 100, 50, 50, 0, "1:00"]
    assert rows[-1] == [5, "Gus guest", 0, "…", "", "", None]
    own = stranger.get(f"/api/tournaments/{cup}/me").json()
    assert (own["result"]["rank"], own["games"][0]["points"], own["next"]) == (4, 33, 2)


def test_every_page_of_the_table_has_the_viewers_row_and_the_same_cost(cup, owner, monkeypatch):
    def shown(number):
        owner.get(f"/tournaments/{cup}")  # the first look brings the totals up to date
        with CaptureQueriesContext(connection) as made:
            text = owner.get(f"/tournaments/{cup}?page={number}").text
        return [row[:2] for row in Page(text).part("results").rows()], len(made)

    score(owner, cup, seconds=3)
    _rows, few = shown(1)
    for name, seconds in ("ann", 1), ("bob", 2), ("cat", 4), ("dev", 4), ("eve", 5):
        score(account(name), cup, seconds=seconds)
    assert shown(1)[1] == few
    monkeypatch.setattr(page, "ROWS", 2)
    assert shown(1)[0] == [[1, "ann"], [2, "bob"], [3, "owner (you)"]]
    assert shown(3)[0] == [[3, "owner (you)"], [4, "dev"], [6, "eve"]]


def test_the_winner_shows_on_their_profile_with_a_link_only_for_those_who_had_it(
    cup, owner, stranger, guest, time_machine
):
    def wins(viewer, name):
        return Page(viewer.get(f"/players/{name}").text).part("profile-tournaments")

    score(stranger, cup)
    score(owner, cup, times_par=2)
    give_up(owner, make(owner, title="Nobody scores"))
    assert wins(guest, "stranger").text == ""
    time_machine.shift(DAY)
    assert wins(guest, "stranger").text == "1 tournament won Spring Cup 11 Mar 2027 · 2 players"
    assert cup not in wins(guest, "stranger").html
    as_json = {"kind": "tournament", "date": "2027-03-11", "title": "Spring Cup"}
    as_json["figures"] = {"players": 2}
    assert guest.get("/api/players/stranger").json()["wins"] == [as_json]
    assert guest.get("/api/players/owner").json()["wins"] == []
    assert cup in wins(owner, "stranger").html
    assert wins(guest, "owner").text == ""
    assert Page(guest.get(f"/tournaments/{cup}").text).part("winners").text == "Winner stranger"


def test_the_dot_shows_a_clubs_new_tournament_for_a_day_and_deals_left_to_an_entrant(
    club, owner, member, guest, time_machine
):
    def dots():
        return [bool(each.get("/api/waiting").json()["waiting"]) for each in (owner, member, guest)]

    cup, by_link = make(owner, club=club.slug, starts=HOUR, ends=3 * DAY), make(owner)
    assert dots() == [False, False, False]
    time_machine.shift(HOUR)
    give_up(guest, by_link)
    assert dots() == [True, True, True]
    for _ in range(3):
        give_up(owner, cup)
    table(owner, cup)
    assert dots() == [False, True, True]
    time_machine.shift(DAY)
    assert dots() == [False, False, False]
    give_up(member, cup)
    assert dots() == [False, True, False]
    Tournament.objects.update(cancelled=True)
    assert dots() == [False, False, False]


@pytest.mark.django_db(transaction=True)
def test_its_pages_open_on_a_full_disk_with_work_left_to_do(club, owner, time_machine):
    cup = make(owner, club=club.slug, weekly=True)
    score(owner, cup)
    owner.deal(tournament=cup)
    time_machine.shift(DAY)
    pages = (f"/tournaments/{cup}", f"/api/tournaments/{cup}", "/tournaments", "/friends")
    assert failures(owner, [*pages, club.get_absolute_url(), "/players/owner"]) == {}
    assert table(owner, cup, "points played") == [(100, 2)]
