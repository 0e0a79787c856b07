"""Tournaments through a login, an export, a deletion, and an admin's work."""

import json

import pytest
from django.core.management import call_command

from games.models import Action, Game, Tournament
from games.moderation import queue
from tests.harness.visitors import PASSWORD, log_in
from tests.model.pages import Page
from tests.moderation.conftest import act, listed
from tests.tournaments.entering import DAY, give_up, make, score, table, win

pytestmark = pytest.mark.usefixtures("at_noon")

FIGURES = "name points won played"


def test_a_guests_entry_comes_with_them(cup, owner, guest):
    score(guest, cup)
    in_play = guest.deal(tournament=cup)["id"]
    log_in(guest)
    assert table(owner, cup, FIGURES) == [("owner", 100, 1, 1)]
    assert owner.deal(tournament=cup)["id"] == in_play


def test_where_both_tried_a_deal_the_first_try_counts(cup, owner, guest, time_machine):
    later = []
    give_up(owner, cup)
    time_machine.shift(1)
    later.append(win(guest, cup)["id"])
    win(guest, cup)
    time_machine.shift(1)
    later.append(win(owner, cup)["id"])
    assert table(owner, cup, "points") == [(200,), (100,)]

    log_in(guest)
    assert "only your first try" in guest.get("/history").text
    assert table(owner, cup, FIGURES) == [("owner", 100, 1, 2)]
    assert set(Game.objects.filter(practice=True).values_list("id", flat=True)) == set(later)
    assert owner.get("/api/stats").json()["played"] == 2
    assert owner.deal(tournament=cup)["tournament_deal"] == 3
    call_command("verify")


def test_a_second_try_in_play_does_not_become_a_way_to_get_hints(cup, owner, guest, time_machine):
    give_up(owner, cup)
    time_machine.shift(1)
    guest.deal(tournament=cup)
    guest.play(next(iter(guest.game["legal"])))
    log_in(guest)
    assert (guest.state()["practice"], guest.attempt("hint")["error"]["code"]) == (True, "finished")
    assert guest.get(f"/games/{guest.game['id']}").status_code == 403


def test_a_later_win_gives_way_to_a_first_try_that_is_still_in_play(
    cup, owner, guest, time_machine
):
    first = guest.deal(tournament=cup)["id"]
    time_machine.shift(1)
    score(owner, cup)
    table(owner, cup)
    log_in(guest)
    assert table(owner, cup, FIGURES) == [("owner", 0, 0, 0)]
    assert owner.deal(tournament=cup)["id"] == first


def test_the_export_holds_what_they_made_and_entered(cup, owner, stranger):
    game = score(stranger, cup, times_par=2)
    made, entered = (
        json.loads(each.get("/history/export.json").getvalue())["tournaments"][0]
        for each in (owner, stranger)
    )
    assert made == made | {"title": "Spring Cup", "maker": True, "rank": None, "games": []}
    games = [{"deal": 1, "game": game, "points": 50}]
    assert entered == entered | {"id": cup, "maker": False, "rank": 1, "points": 50, "games": games}


def test_a_deleted_maker_leaves_the_tournament_to_its_other_entrants(cup, owner, stranger):
    give_up(owner, make(owner))
    score(owner, cup)
    score(owner, cup)
    score(stranger, cup, times_par=2)
    owner.client.post("/accounts/delete/", {"password": PASSWORD})
    assert list(Tournament.objects.values_list("id", "maker")) == [(cup, None)]
    assert not Game.objects.filter(player__user=None).exists()
    score(stranger, cup)
    assert table(stranger, cup) == [(1, "stranger", 150)]


def test_a_void_or_a_ban_passes_the_win_on_and_undoing_it_passes_it_back(
    cup, owner, stranger, staff, time_machine
):
    def winner():
        return Page(staff.get(f"/tournaments/{cup}").text).part("winners").text.split()[-1]

    games = [score(owner, cup) for _ in range(2)]
    score(stranger, cup, times_par=2)
    player = Game.objects.get(id=games[0]).player_id
    time_machine.shift(DAY)
    assert winner() == "owner"
    for path, fields, expected in (
        (f"tournament/{cup}/void", {"player": player}, "stranger"),
        (f"game/{games[0]}/restore", {}, "owner"),
        (f"player/{player}/ban", {}, "stranger"),
        (f"player/{player}/unban", {}, "owner"),
    ):
        assert act(staff, f"games/{path}", **fields).status_code == 302
        assert winner() == expected
    assert table(staff, cup, FIGURES)[0] == ("owner", 100, 1, 2)


def test_admins_find_a_tournament_and_see_its_flagged_wins(cup, owner, stranger, staff):
    make(staff, title="Another")
    too_quick = win(stranger, cup)["id"]
    for text in "spring", "owner", "stranger", f"https://example.org/tournaments/{cup}?page=2":
        assert [each.id for each in listed(staff, "/admin/games/tournament/", q=text)] == [cup]
    assert too_quick in staff.get(f"/admin/games/tournament/{cup}/change/").text
    assert queue.waiting().get().game_id == too_quick


def test_an_admins_cancelling_takes_it_down_and_costs_nobody_a_game(
    cup, owner, stranger, staff, time_machine
):
    won = win(owner, cup)["id"]
    stranger.deal(tournament=cup)
    assert act(owner, f"games/tournament/{cup}/cancel").url.startswith("/admin/login/")
    act(staff, f"games/tournament/{cup}/cancel")
    assert Action.objects.get().detail == "Spring Cup"
    assert stranger.state()["practice"]
    assert "cancelled" in owner.post("/api/games", {"tournament": cup}).text
    assert owner.get(f"/games/{won}").status_code == 200
    time_machine.shift(DAY)
    own_pages = (f"/tournaments/{cup}", f"/tournaments/{cup}/calendar.ics")
    for page in *own_pages, f"/api/tournaments/{cup}", "/players/owner", "/friends":
        assert "Spring Cup" not in owner.get(page).text
    assert stranger.get("/api/stats").json()["played"] == 0
    call_command("verify")
