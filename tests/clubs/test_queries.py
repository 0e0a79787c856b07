"""A club's page and a profile make as many queries for many results as for few."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.play import par
from tests.challenges import playing
from tests.clubs.joining import account
from tests.daily.contest import DAY, NOON, TODAY, enter
from tests.ladder.climbing import climb
from tests.moderation.conftest import resigned
from tests.races.racing import open_race


@pytest.fixture(autouse=True)
def _at_noon_with_no_searches(time_machine, monkeypatch):
    time_machine.move_to(NOON, tick=False)
    monkeypatch.setattr(par, "solve_soon", lambda *_, **__: None)


def queries(visitor, *paths):
    counts = []
    for path in paths:
        visitor.get(path)  # the first look brings the lists up to date
        with CaptureQueriesContext(connection) as made:
            assert visitor.get(path).status_code == 200
        counts.append(len(made))
    return counts


def compete(sender, rival, number):
    """Both play a daily and the ladder, and the rival answers the sender's challenge."""
    for moves, visitor in enumerate((sender, rival), 30):
        enter(visitor, moves, day=TODAY - number * DAY)
        climb(visitor, "W")
    resigned(sender, number + 1)
    playing.start(rival, playing.send(sender))
    rival.do("resign")


def test_a_club_of_fourteen_costs_as_many_queries_as_one_of_two(club, owner, member):
    path = club.get_absolute_url()
    paths = (path, f"{path}/settings", "/clubs")
    compete(member, owner, 0)
    open_race(member)
    page = owner.get(path).text
    for section in "races", "challenges", "daily", "standings", "ladder", "members":
        assert "member</bdi>" in page.split(f'id="club-{section}"')[1].split("</section>")[0]
    few = queries(owner, *paths)
    for letter in "abcdef":
        sender, rival = account(f"sender-{letter}", club), account(f"rival-{letter}", club)
        compete(sender, rival, 0)
        open_race(sender, rival)
    assert queries(owner, *paths) == few


@pytest.mark.parametrize("history", ["show", "hide"])
def test_a_long_rivalry_costs_as_many_queries_as_a_short_one(owner, stranger, history):
    owner.client.post("/accounts/profile/", {"history": history})
    compete(owner, stranger, 0)
    few = queries(stranger, "/players/owner")
    for number in range(1, 4):
        compete(owner, stranger, number)
    assert queries(stranger, "/players/owner") == few
    page = stranger.get("/players/owner")
    assert ("Dailies", 0, 0, 4) in page.context["records"]
    assert "/challenges/new?to=owner" in page.text
    assert "/challenges/new" not in owner.get("/players/owner").text
