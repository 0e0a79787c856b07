import json
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from eightoff_site.ops import housekeeping
from games.ladder import entries, lists
from games.models import Deal, Game, LadderEntry, PendingRung, Player
from games.play.erasing import erase_account
from tests.clubs.joining import make_club
from tests.harness.visitors import Visitor
from tests.ladder.climbing import climb, fall, listed, win


@pytest.fixture
def climber(django_user_model):
    def enrol(name, results):
        visitor = Visitor(django_user_model.objects.create_user(name))
        climb(visitor, results)
        return visitor

    return enrol


def test_looking_stores_nothing(guest):
    assert "Play rung 1" in guest.get("/ladder").text
    assert guest.get("/api/ladder").json() == {"rung": 1, "best": 1, "game": None}
    assert guest.get("/ladder/start").status_code == 405
    assert guest.get("/ladder?list=soon").status_code == 404
    assert not Player.objects.exists()


@pytest.mark.parametrize("who", ["owner", "guest"])
def test_each_route_answers_for_its_caller_alone(request, stranger, who):
    player = request.getfixturevalue(who)
    climb(player, "WWWLW")
    address = player.client.post("/ladder/start").url
    game = address.removeprefix("/games/")

    assert player.get("/api/ladder").json() == {"rung": 2, "best": 4, "game": game}
    page = player.get("/ladder").text
    assert f'href="{address}"' in page and "Your best is rung 4." in page
    assert ("to be listed" in page) == (who == "guest")
    assert player.get(address).context["boot"]["game"]["rung"] == 2
    for other in (stranger, Visitor()):
        assert other.get("/api/ladder").json() == {"rung": 1, "best": 1, "game": None}
        assert game not in other.get("/ladder").text
        for path in (address, f"/api/games/{game}", f"/api/games/{game}/line"):
            assert other.get(path).status_code == 404
        assert other.client.post("/ladder/start").url != address


def test_the_lists_are_of_now_this_month_and_ever(climber, guest, time_machine):
    time_machine.move_to(datetime(2027, 1, 31, 23, 59, tzinfo=UTC), tick=False)
    climber("ann", "WWWWL")
    bob = climber("bob", "WW")
    time_machine.move_to(datetime(2027, 2, 1, tzinfo=UTC), tick=False)
    climber("cat", "WWWLWW")
    climber("dan", "L")

    assert listed(guest, "now") == [(1, "bob", 3), (1, "cat", 3)]
    assert listed(guest, "month") == [(1, "cat", 4)]
    assert listed(guest, "ever") == [(1, "ann", 5), (2, "cat", 4), (3, "bob", 3)]
    climb(bob, "W")
    assert listed(guest, "month") == [(1, "bob", 4), (1, "cat", 4)]


def test_a_player_below_the_top_sees_their_rank_without_the_banned(
    climber, django_user_model, monkeypatch
):
    monkeypatch.setattr(lists, "SHOWN", 1)
    for name, results in {"ann": "WWWW", "bob": "WWW", "cat": "WW"}.items():
        climber(name, results)
    django_user_model.objects.filter(username="bob").update(is_active=False)
    Player.objects.filter(user__username="ann").update(anonymous=True)
    assert listed(climber("dan", "W")) == [(1, "Anonymous", 5), (3, "dan", 2)]


def test_a_list_takes_as_many_queries_for_many_climbers_as_for_few(climber, guest):
    def queries_after(names):
        for name in names:
            climber(name, "W")
        with CaptureQueriesContext(connection) as queries:
            assert len(listed(guest)) >= len(names)
        return len(queries)

    guest.get("/ladder")
    assert queries_after("ab") == queries_after("cdefghij")


def test_housekeeping_lists_the_results_that_no_page_reached(climber, guest, monkeypatch):
    monkeypatch.setattr(entries, "_HIGHEST", 1)
    climber("ann", "WW").deal(ladder=True)
    climber("bob", "W")
    assert listed(guest) == []

    housekeeping.tidy()

    assert listed(guest) == [(1, "ann", 3), (2, "bob", 2)]
    assert PendingRung.objects.get().rung == 3


def test_a_club_lists_its_members_and_a_profile_has_the_best_rung(climber, guest):
    ann, bob, _outsider = climber("ann", "WWWL"), climber("bob", "W"), climber("cat", "WWWWW")
    club = make_club(ann, "Night Owls")
    bob.client.post(club.invite_url)

    page = ann.get(club.get_absolute_url())

    section = page.text.split('id="club-ladder"')[1].split("</section>")[0]
    assert section.index("bob") < section.index("ann") < section.index("(you)")
    assert "cat" not in section
    assert "Best rung</dt><dd>4" in guest.get("/players/ann").text


def test_history_statistics_exports_and_the_admin_name_the_rung(owner, staff):
    games = [win(owner)["id"], fall(owner)["id"]]

    assert "Ladder, rung 2" in owner.get("/history").text
    assert "Ladder, rung 2" in owner.get(f"/games/{games[1]}").text
    assert "Best rung" in owner.get("/stats").text
    assert "Ladder, rung 2" in staff.get(f"/admin/games/game/{games[1]}/change/").text
    export = json.loads(b"".join(owner.get("/history/export.json")))
    rungs = [{"game": game, "rung": rung} for rung, game in enumerate(games, 1)]
    assert export["ladder"] == {"rung": 1, "best": 2, "games": rungs}
    assert [game["id"] for game in export["games"]] == games


def test_a_deleted_account_leaves_nothing(owner, guest, django_user_model):
    climb(owner, "WW")
    owner.deal(ladder=True)
    assert listed(guest)

    erase_account(django_user_model.objects.get())

    for model in (Game, Deal, LadderEntry, PendingRung):
        assert not model.objects.exists()
