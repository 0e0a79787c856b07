"""What a night's one link shows, during it and afterwards."""

import csv
import io
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.models import Race
from games.races.constants import LOBBY_LIFE
from tests.harness.visitors import Visitor
from tests.model.pages import Page
from tests.races.racing import do, open_race, points, see, win


def page(visitor, race, rest=""):
    return visitor.get(f"{race['url']}{rest}").text


def sheet(race):
    response = Visitor().get(f"{race['url']}/results.csv")
    return list(csv.DictReader(io.StringIO(b"".join(response).decode())))


def own_races(visitor):
    return Page(visitor.get("/friends").text).part("own-races")


def test_a_night_under_way_is_listed_once(run, night, owner, guest):
    do(owner, run(night, owner, guest), "end")
    assert own_races(owner).text.count("Friday night") == 1


def test_its_host_finds_a_finished_night_for_a_week(clock, finished_night, owner, stranger):
    clock.shift(timedelta(days=6))
    assert own_races(owner).text.count("Friday night Ended on") == 1
    assert f'href="{finished_night["url"]}"' in own_races(owner).html
    assert "Friday night" not in own_races(stranger).text
    clock.shift(timedelta(days=1))
    assert "Friday night" not in own_races(owner).text


def test_any_rounds_link_shows_the_latest_round(run, night, owner, guest):
    do(owner, run(night, owner, guest), "end")
    second = do(owner, night, "rematch")
    assert second["url"] == night["url"] == f"/races/{night['id']}"
    for rest in ("", "/screen"):
        assert "Round 2 of 2" in page(Visitor(), night, rest)
    assert "Round 1 of 2" in page(Visitor(), night, "/results")
    run(second, owner, guest)
    assert guest.get(night["url"]).url == f"/games/{guest.game['id']}"


def test_the_link_outlives_a_lobby_that_expires(clock, run, night, owner, guest):
    do(owner, run(night, owner, guest), "end")
    do(owner, night, "rematch")
    clock.shift(LOBBY_LIFE)
    assert "Round 1 of 2" in page(owner, night)
    assert do(owner, night, "rematch")["round"] == 2


def test_afterwards_it_shows_the_champion_and_every_round(clock, finished_night):
    clock.shift(timedelta(days=100))
    text = page(Visitor(), finished_night)
    assert "Gus is the champion" in text
    assert Page(text).part("scores").rows() == [
        [1, "Gus guest", 3, 2, "1:20"],
        [2, "stranger", 2, 1, "0:30"],
        [3, "owner", 1, 0, None],
    ]
    for race, winner in zip(Race.objects.order_by("round"), ("Gus", "stranger"), strict=True):
        assert f'href="/races/{race.id}/results"' in text
        shown = Page(Visitor().get(f"/races/{race.id}/results").text)
        assert (winner, 1) in shown.part("results").ranking()


def test_a_dead_heat_has_two_champions(run, owner, guest):
    race = open_race(owner, guest, rounds=2)
    do(owner, run(race, owner, guest), "end")
    do(owner, run(do(owner, race, "rematch"), owner, guest), "end")
    assert "The champions" in page(owner, race)


def test_the_results_download_as_csv(finished_night):
    rows = sheet(finished_night)
    wanted = ("rank", "name", "guest", "points", "wins", "round_1_place", "round_2_seconds")
    assert [[row[key] for key in wanted] for row in rows] == [
        ["1", "Gus", "true", "3", "2", "1", "60.0"],
        ["2", "stranger", "false", "2", "1", "3", "30.0"],
        ["3", "owner", "false", "1", "0", "2", "60.0"],
    ]


def test_a_title_and_a_name_stay_text(run, owner, guest):
    race = open_race(guest, owner, name="=1+<b>x", title="</title><b>x", rounds=2, public=True)
    assert "&lt;b&gt;x" in Visitor().get("/races").text
    for _round in range(2):
        race = do(guest, race, "rematch") if race["status"] == "over" else race
        run(race, guest, owner)
        win(guest)
        race = do(guest, race, "end")
        for path in ("/races", *(race["url"] + rest for rest in ("", "/screen", "/results"))):
            assert "<b>x" not in Visitor().get(path).text
    assert sheet(race)[0]["name"] == "'=1+<b>x"


def test_the_form_sets_a_night_up_and_keeps_what_it_refuses(owner):
    form = {"title": "Quiz", "rounds": "3", "minutes": "99"}
    refused = owner.client.post("/races", form)
    assert (refused.status_code, "from 2 to 30" in refused.text) == (400, True)
    assert 'value="Quiz"' in refused.text
    assert "<option selected>3<" in refused.text
    owner.client.post("/races", form | {"minutes": "4"})
    assert list(Race.objects.values_list("title", "rounds", "minutes")) == [("Quiz", 3, 4)]


def test_a_name_that_is_sent_after_the_start_waits_for_the_next_round(race):
    late = Visitor()
    late.client.post(f"{race['url']}/join", {"name": "Lee"})
    assert see(late, race)["role"] == "waiting"


@pytest.mark.parametrize(("hours", "attends"), [(0, True), (2, False)])
def test_a_review_keeps_a_racer_at_the_race_while_it_goes_on(
    clock, run, night, owner, guest, hours, attends
):
    do(owner, run(night, owner, guest), "end")
    clock.shift(timedelta(hours=hours))
    review = f"/games/{owner.game['id']}"
    assert (f'data-race="{night["id"]}"' in guest.get(review).text) == attends
    assert "data-race" not in Visitor().get(review).text


def test_rematches_from_before_there_were_rounds_are_numbered(clock, run, owner, guest):
    race = open_race(owner, guest)
    for _ in range(2):
        run(race, owner, guest)
        win(guest)
        do(owner, race, "end")
        race = do(owner, race, "rematch")
    Race.objects.update(round=1)
    migration = import_module("games.migrations.0025_number_rematches")
    migration.number_rematches(apps, SimpleNamespace(connection=connection))
    again = see(owner, race)
    assert (again["round"], points(again)) == (3, [("Guest", 2), ("owner", 0)])
    assert "Round 3" in page(owner, race)
