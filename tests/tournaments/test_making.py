"""Making a tournament, and what its organiser can do to it."""

from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from games.models import Game, Tournament
from games.play import kinds
from games.tournaments import changes
from tests.clubs.joining import act
from tests.harness.visitors import refusal
from tests.model.pages import Page
from tests.tournaments.conftest import NOON
from tests.tournaments.entering import DAY, HOUR, ask_for, give_up, make, score

pytestmark = pytest.mark.usefixtures("at_noon")

FORM = {"title": "Spring Cup", "deals": 5, "ends_at": "2027-03-14T18:00"}


def test_only_an_account_makes_one(guest, owner):
    assert refusal(ask_for(guest)) == (403, "forbidden")
    assert guest.client.post("/tournaments/new", FORM).url.startswith("/accounts/login/")
    made = ask_for(owner).json()
    assert made == {"id": Tournament.objects.get().id, "url": f"/tournaments/{made['id']}"}


def test_each_limit_is_allowed(owner):
    for keys in {"deals": 3}, {"deals": 20}, {"ends": HOUR}, {"ends": 31 * DAY}:
        assert ask_for(owner, difficulty=None, **keys).status_code == 200


def test_what_is_wrong_is_named(owner):
    wrong = {
        "title": [None, "", " ", "x" * 61, "\u202eab", "a\0", 7],
        "deals": [None, 2, 21, "5", True, 10**18],
        "difficulty": ["brutal", 3],
        "starts_at": ["soon", "2027-03-10T13:00", "0001-01-01T00:00+14:00", "2029-01-01T00:00Z"],
        "ends_at": [
            *(None, "", "2027-03-12", "2027-03-10T11:00Z", "2027-03-10T12:58Z"),
            *("2027-04-11T12:00Z", "9999-12-31T23:59-12:00"),
        ],
        "club": [1],
        "weekly": [True, "yes"],
    }
    for key, values in wrong.items():
        for value in values:
            response = ask_for(owner, **{key: value})
            assert refusal(response) == (400, "malformed"), (key, value)
            assert f"“{key}”" in response.json()["error"]["message"], (key, value)
    assert not Tournament.objects.exists()


def test_the_form_reads_times_in_its_makers_zone_and_each_player_sees_their_own(owner, guest):
    owner.client.cookies["tz"], guest.client.cookies["tz"] = "Europe/Berlin", "Pacific/Auckland"
    first, second = (owner.client.post("/tournaments/new", FORM).url for _ in range(2))
    assert first == second
    assert Tournament.objects.get().ends_at == datetime(2027, 3, 14, 17, tzinfo=UTC)
    assert "Open until Sun 14 Mar, 18:00" in owner.get(first).text
    assert "Open until Mon 15 Mar, 06:00" in guest.get(first).text


def test_a_refused_form_keeps_what_was_typed(owner):
    page = owner.client.post("/tournaments/new", FORM | {"deals": 2, "difficulty": "hard"}).text
    for kept in ("from 3 to 20 deals", 'value="Spring Cup"', '"hard" checked', FORM["ends_at"]):
        assert kept in page


def test_a_title_stays_text_in_pages_and_in_the_calendar(owner, guest):
    title = '<b>Cup</b>; "A", B\\n END:VEVENT ' + "é" * 25
    address = f"/tournaments/{make(owner, title=title, starts=HOUR, ends=3 * HOUR)}"
    for page in (address, "/friends", "/tournaments", f"{address}/cancel"):
        assert "&lt;b&gt;Cup" in owner.get(page).text
        assert "<b>Cup" not in owner.get(page).text
    download = guest.get(f"{address}/calendar.ics")
    assert download["Content-Type"] == "text/calendar; charset=utf-8"
    (event,) = Calendar.from_ical(download.content).events
    assert (event["summary"], event["url"]) == (title, f"http://testserver{address}")
    assert (event.start, event.end) == (NOON + HOUR, NOON + 3 * HOUR)


def test_its_maker_can_cancel_it_until_someone_else_has_played(owner, stranger):
    unplayed, played = make(owner), make(owner)
    own_game = owner.deal(tournament=unplayed)["id"]
    give_up(stranger, played)
    stranger.client.post(f"/tournaments/{unplayed}/cancel")
    owner.client.post(f"/tournaments/{played}/cancel")
    assert not Tournament.objects.filter(cancelled=True).exists()

    page = owner.client.post(f"/tournaments/{unplayed}/cancel", follow=True)
    assert "This tournament was cancelled." in page.text
    assert Game.objects.get(id=own_game).practice
    assert unplayed not in owner.get("/friends").text


def test_a_clubs_tournament_is_for_its_members_of_the_moment(club, member, stranger, guest):
    assert refusal(ask_for(stranger, club=club.slug)) == (404, "not_found")
    cup = make(member, club=club.slug)
    assert cup in member.get(club.get_absolute_url()).text

    def statuses_for(visitor):
        paths = (f"/tournaments/{cup}", f"/tournaments/{cup}/calendar.ics")
        api_paths = (f"/api/tournaments/{cup}", f"/api/tournaments/{cup}/me")
        answers = [visitor.get(path) for path in (*paths, *api_paths)]
        answers.append(visitor.post("/api/games", {"tournament": cup}))
        assert (cup in visitor.get("/friends").text) == (answers[0].status_code == 200)
        return [answer.status_code for answer in answers]

    assert statuses_for(stranger) == [404] * 5
    assert statuses_for(guest) == [302, 302, 404, 404, 404]
    stranger.client.post(club.invite_url)
    assert statuses_for(stranger) == [200] * 5
    act(stranger, club, "leave")
    assert statuses_for(stranger) == [404] * 5


def test_only_a_clubs_owner_makes_one_of_a_week_or_less_repeat(club, owner, member):
    assert refusal(ask_for(member, club=club.slug, weekly=True)) == (400, "malformed")
    assert "a week at most" in ask_for(owner, club=club.slug, weekly=True, ends=8 * DAY).text
    address = f"/tournaments/{make(member, club=club.slug)}"
    for visitor, fields, repeats in (member, {"on": ""}, 0), (owner, {"on": ""}, 1), (owner, {}, 0):
        page = visitor.client.post(f"{address}/weekly", fields, follow=True)
        assert page.text.count("Every week") == repeats


def test_a_weekly_one_keeps_its_time_of_day_and_skips_the_weeks_that_were_missed(
    club, owner, time_machine
):
    owner.client.cookies["tz"] = "Europe/Berlin"
    first = make(owner, club=club.slug, weekly=True, starts=7 * HOUR, ends=9 * HOUR)
    time_machine.shift(8 * HOUR)
    score(owner, first)
    changes.repeat_ended()
    assert Tournament.objects.count() == 1

    time_machine.shift(HOUR)
    listed = Page(owner.get(club.get_absolute_url()).text).part("club-tournaments").text
    assert "Starts Wed 17 Mar, 20:00 Spring Cup Ended on 10 Mar 2027 · Won by owner" in listed
    time_machine.shift(20 * DAY)  # into summer time
    for _ in range(2):
        changes.repeat_ended()
    assert Tournament.objects.count() == 3
    assert Tournament.objects.get(weekly=True).starts_at == datetime(2027, 3, 31, 18, tzinfo=UTC)


def test_none_repeats_while_the_feature_is_off(club, owner, time_machine, monkeypatch):
    make(owner, club=club.slug, weekly=True)
    time_machine.shift(DAY)
    monkeypatch.setattr(kinds, "is_switched_off", lambda kind: True)
    changes.repeat_ended()
    assert Tournament.objects.count() == 1


def test_a_deleted_club_takes_its_tournaments_and_leaves_their_games(club, owner, member):
    cup = make(owner, club=club.slug)
    member.deal(tournament=cup)
    act(owner, club, "delete")
    assert member.get(f"/tournaments/{cup}").status_code == 404
    assert member.get(f"/games/{member.do('resign')['id']}").status_code == 200
