"""Where races meet accounts, the admin, history and clubs."""

import json

from django.contrib.auth import get_user_model

from eightoff_site.ops import housekeeping
from games.clubs import changes as clubs
from games.models import Action, Deal, Game, Player, Race
from games.moderation import actions
from games.play.erasing import erase_account
from games.play.spoilers import why_secret
from games.races import record
from tests.harness.visitors import PASSWORD, Visitor, log_in
from tests.races.racing import column, do, open_race, places, see, send_a_card_home, win

GUS = "Gus (guest)"


def player(name):
    return Player.objects.get(user__username=name)


def admin():
    return actions.Actor(get_user_model().objects.get(username="staff"), "A test")


def test_a_login_in_mid_race_keeps_the_game_and_its_place(django_user_model, race, guest):
    Player.objects.create(user=django_user_model.objects.create_user("gus", password=PASSWORD))
    send_a_card_home(guest)
    before = see(guest, race)
    log_in(guest, "gus")
    before["players"][0]["name"] = "gus"
    del before["players"][0]["guest_name"]
    assert see(guest, race) == before
    win(guest)
    assert places(see(guest, race))[0] == ("gus", 1)


def test_a_login_to_a_rivals_account_changes_no_place(clock, race, stranger, guest):
    win(guest)
    log_in(guest, "stranger")
    assert see(guest, race)["game"] == stranger.game["id"]
    clock.shift(1)
    win(stranger)
    assert places(see(guest, race)) == [("stranger", 1), ("stranger", 2), ("owner", None)]


def test_a_login_in_a_lobby_that_holds_both_leaves_one_seat(owner, stranger, guest):
    race = open_race(guest, stranger, owner)
    log_in(guest, "owner")
    race = see(guest, race)
    assert (column(race, "name"), race["host"]["name"]) == (["owner", "stranger"], "owner")


def test_anonymity_hides_a_name_everywhere(clock, run, owner, stranger):
    race = open_race(stranger, owner, public=True)
    stranger.post("/accounts/privacy/", {"anonymous": True})
    paths = ("/races", f"/races/{race['id']}", f"/api/races/{race['id']}")
    assert not any("stranger" in Visitor().get(path).text for path in paths)
    run(race, stranger, owner)
    clock.shift(1000)
    assert not any("stranger" in Visitor().get(path).text for path in paths)


def test_a_void_gives_up_its_place_until_it_is_restored(clock, race, staff, owner, guest):
    game = Game.objects.get(id=win(guest)["id"])
    clock.shift(1)
    win(owner)
    actions.void(game, admin())
    assert places(see(owner, race)) == [("owner", 1), ("stranger", None), (GUS, None)]
    actions.restore(game, admin())
    assert places(see(owner, race))[:2] == [(GUS, 1), ("owner", 2)]


def test_the_results_table_is_each_viewers_own_and_never_stale(clock, race, owner):
    clock.shift(1000)
    path = f"/races/{race['id']}"
    assert "(you)" in owner.get(path).text
    assert "(you)" not in Visitor().get(path).text
    owner.post("/accounts/privacy/", {"anonymous": True})
    assert "owner" not in Visitor().get(path).text


def test_a_banned_racer_is_not_shown_or_waited_for(race, staff, owner, guest):
    win(guest)
    owner.do("resign")
    actions.ban(player("stranger"), admin())
    over = see(owner, race)
    assert (over["status"], places(over)) == ("over", [(GUS, 1), ("owner", 2)])


def test_a_deleted_account_leaves_its_races_and_the_last_takes_the_race(
    clock, run, owner, stranger
):
    race = run(open_race(owner, stranger), owner, stranger)
    for racer in (owner, stranger):
        racer.do("resign")
    waiting = open_race(owner, stranger)
    erase_account(player("owner").user)
    assert column(see(stranger, race), "name") == ["stranger"]
    assert see(stranger, waiting)["host"]["name"] == "stranger"
    erase_account(player("stranger").user)
    assert Visitor().get(f"/races/{race['id']}").status_code == 200
    clock.shift(3600)
    housekeeping.tidy()
    assert not (Race.objects.exists() or Deal.objects.exists())


def test_a_race_is_in_history_statistics_exports_and_the_admin(race, staff, owner, guest):
    game = win(owner)
    assert f'href="/races/{race["id"]}/results"' in owner.get("/history").text
    assert owner.get("/api/stats").json()["won"] == 1
    exported = json.loads(b"".join(owner.get("/history/export.json")))["races"]
    assert [(each["id"], each["game"], each["place"], each["racers"]) for each in exported] == [
        (race["id"], game["id"], 1, 3)
    ]
    page = f"/admin/games/race/{race['id']}/change/"
    assert page in staff.get("/admin/games/race/").text
    assert game["id"] in staff.get(page).text
    assert owner.get(page).status_code == 302


def test_staff_who_are_racing_must_resign_to_look(run, staff, guest):
    run(open_race(staff, guest), staff, guest)
    theirs = f"/admin/games/game/{guest.game['id']}"
    assert staff.get(f"/api/games/{guest.game['id']}").status_code == 403
    assert staff.get(f"{theirs}/log/").status_code == 403
    staff.client.post(f"{theirs}/look/")
    assert staff.state()["ending"] == "resigned"
    assert staff.get(f"{theirs}/log/").status_code == 200


def test_a_deal_cannot_be_passed_on_until_its_race_is_over(clock, race, owner):
    deal = Game.objects.get(id=win(owner)["id"]).deal
    assert "still racing" in why_secret(deal)
    clock.shift(1000)
    assert why_secret(deal) is None


def test_head_to_head_counts_races_that_both_have_finished(race, owner, stranger):
    win(owner)
    assert record.head_to_head(player("owner"), player("stranger")) is None
    stranger.do("resign")
    assert record.head_to_head(player("owner"), player("stranger"))[1:] == (1, 0, 0)
    assert record.head_to_head(player("stranger"), player("owner"))[1:] == (0, 0, 1)


def test_a_club_sees_what_its_members_opened_but_no_outsiders_private_race(owner, stranger):
    opened = open_race(owner)
    club = clubs.create(player("owner"), "Family").get_absolute_url()
    page = owner.get(club).text
    assert opened["id"] in page
    assert "Resume" in page
    joined = open_race(stranger, owner)
    assert joined["id"] not in owner.get(club).text


def test_an_admin_finds_a_guest_by_name_and_clears_it(lobby, staff, owner):
    gus = Player.objects.get(guest_name="Gus")
    page = f"/admin/games/player/{gus.pk}"
    for text in ("gus", GUS):
        assert page in staff.client.get("/admin/games/player/", {"q": text}).text
        assert lobby["id"] in staff.client.get("/admin/games/race/", {"q": text}).text
    assert f"{page}/clear_name/" in staff.get(f"{page}/change/").text
    for status in (302, 200):
        assert staff.client.post(f"{page}/clear_name/", {"reason": "Rude"}).status_code == status
    assert column(see(owner, lobby), "name") == ["owner", "stranger", "Guest"]
    assert Action.objects.get().detail == f"Gus → {gus}"


def test_an_admin_unlists_a_race_and_its_rematch(clock, run, staff, owner, stranger):
    race = run(open_race(owner, stranger, public=True), owner, stranger)
    clock.shift(1000)
    see(owner, race)
    again = do(owner, race, "rematch")
    assert again["id"] in Visitor().get("/races").text
    page = f"/admin/games/race/{race['id']}"
    assert page in staff.client.get("/admin/games/race/", {"q": f"/races/{race['id']}"}).text
    assert f"{page}/unlist/" in staff.get(f"{page}/change/").text
    for status in (302, 200):
        assert staff.client.post(f"{page}/unlist/", {"reason": "Spam"}).status_code == status
    assert again["id"] not in Visitor().get("/races").text
    assert do(stranger, again, "join")["public"] is False
    assert Action.objects.get().subject == f"/races/{race['id']}"
