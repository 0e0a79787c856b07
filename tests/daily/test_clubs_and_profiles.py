"""What the daily adds to a club's page and to a profile."""

import re

import pytest
from django.utils.html import strip_tags

from games.daily import club_page, profile
from games.models import Player, Profile
from tests.daily.contest import DAY, TODAY, enter, page, player_of

pytestmark = pytest.mark.usefixtures("daily")


def club(viewer, members, query=""):
    """The HTML of the club's daily table and of its standings."""
    request = page(viewer, f"/rules{query}").wsgi_request
    ids = [player_of(each).pk for each in members]
    return club_page.daily(request, ids), club_page.standings(request, ids)


def rows(html):
    found = re.findall(r"<tr.*?</tr>", html, re.DOTALL)[1:]
    return [" ".join(strip_tags(row.replace("<td", " <td")).split()) for row in found]


def test_a_club_ranks_its_members_alone_and_keeps_replays_shut(daily, owner, stranger, member):
    par, ann, shy, late = daily.deal.par, member("ann"), member("shy"), member("late")
    enter(stranger, par)
    enter(late, par, listed=False)
    enter(ann, 2 * par)
    Player.objects.filter(pk=enter(shy, 2 * par).player_id).update(anonymous=True)
    table, standings = club(owner, [owner, ann, shy, late])
    assert rows(table) == [f"1 ann {2 * par} 0 1:00", f"1 Anonymous {2 * par} 0 1:00"]
    assert rows(standings) == ["1 ann 1/5 50", "1 Anonymous 1/5 50"]
    assert "/games/" not in table

    enter(owner, 4 * par)
    table, standings = club(owner, [owner, ann], "?standings=2027-03")
    assert table.count('href="/games/') == 2
    assert rows(standings) == ["1 ann 1/20 50", "2 owner (you) 1/20 25"]


def test_a_clubs_standings_show_once_a_member_has_ever_scored(owner, stranger):
    enter(stranger)
    assert "data-live hidden>" in club(owner, [owner])[1]
    enter(owner, day=TODAY - 9 * DAY)
    assert "data-live hidden>" not in club(owner, [owner])[1]


def test_a_profile_shows_the_streak_and_the_wins_that_leaderboards_list(owner):
    enter(owner, 31, day=TODAY - 2 * DAY)
    enter(owner, 32, day=TODAY - DAY, assisted=True)
    player = enter(owner, 33).player
    enter(owner, 34, day=TODAY - 3 * DAY, void=True)
    assert [tile.value for tile in profile.tiles(player, False)] == [3, 2]
    section = profile.latest_wins(None, player, shows_history=False)
    assert [row.split()[:4] for row in rows(section)] == [
        ["10", "Mar", "2027", "33"],
        ["8", "Mar", "2027", "31"],
    ]
    wins = owner.get("/api/players/owner").json()["wins"]
    assert [(win["kind"], win["date"], win["figures"]["moves"]) for win in wins] == [
        ("daily", "2027-03-10", 33),
        ("daily", "2027-03-08", 31),
    ]


def test_a_streak_stands_while_its_player_may_still_be_in_yesterday(owner, clock):
    player = enter(owner).player
    clock.shift(2 * DAY - DAY / 24)
    assert next(profile.tiles(player, False)).value == 1
    clock.shift(DAY / 24)
    assert next(profile.tiles(player, False)).value == 0


def streaks(player, onlooker):
    """The current streak on each page that shows the owner's."""
    tiles = [each.get("/players/owner").context["tiles"] for each in (player, onlooker)]
    return {
        page(player).context["streak"].current,
        page(player, "/daily/calendar").context["streak"].current,
        page(player, "/stats").context["streak"].current,
        *(tile.value for each in tiles for tile in each if tile.label == "Daily streak"),
    }


@pytest.mark.parametrize(
    ("today", "streak"),
    [({"void": True}, 0), ({"status": "lost"}, 0), ({"assisted": True}, 2), ({"listed": False}, 2)],
)
def test_every_page_shows_one_streak(owner, guest, today, streak):
    enter(owner, day=TODAY - DAY)
    enter(owner, **today)
    assert streaks(owner, guest) == {streak}


def test_two_players_see_one_head_to_head_of_their_public_results(owner, stranger):
    def record():
        """The owner's wins, ties and losses, which the other must see the other way round."""
        (mine,) = owner.get("/players/stranger").context["records"]
        (theirs,) = stranger.get("/players/owner").context["records"]
        assert mine[1:] == theirs[:0:-1]
        return mine[1:]

    players = player_of(owner), player_of(stranger)
    assert owner.get("/players/stranger").context["records"] == []
    shared = [
        ({"moves": 29}, {}),
        ({}, {}),
        ({"undos": 1}, {}),
        ({"moves": 29, "assisted": True}, {}),
        ({}, {"status": "lost"}),
        ({"status": "lost"}, {"status": "lost"}),
        ({}, {"void": True}),
        ({"status": "playing", "final": False}, {}),
    ]
    for ago, (own, theirs) in enumerate(shared):
        enter(owner, day=TODAY - ago * DAY, **own)
        enter(stranger, day=TODAY - ago * DAY, **theirs)
    assert record() == (1, 1, 1)
    assert "counts only if its player shows their history" in owner.get("/players/stranger").text
    Profile.objects.create(player=players[1], shows_history=True)
    assert record() == (2, 1, 1)
    Profile.objects.create(player=players[0], shows_history=True)
    assert record() == (2, 2, 2)
