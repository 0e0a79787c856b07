"""A club's daily table: which date it shows, and the members who are not in it."""

import re

import pytest
from django.utils.html import strip_tags

from games.clubs import changes as clubs
from games.models import Membership, Player
from tests.daily.contest import DAY, TODAY, enter, page, player_of


@pytest.fixture
def club(daily, owner):
    return clubs.create(player_of(owner), "Family")


@pytest.fixture
def joined(club, member):
    def join(name):
        visitor = member(name)
        Membership.objects.create(club=club, player=player_of(visitor))
        return visitor

    return join


def section(viewer, club, query="", zone=None):
    html = page(viewer, club.get_absolute_url() + query, zone).text
    return html.split('id="club-daily"')[1].split("</section>")[0]


def groups(html):
    found = re.findall(r"<dt>(.*?)</dt>(.*?)</div>", html, re.DOTALL)
    return {label: strip_tags(names).split() for label, names in found}


def test_members_in_two_zones_are_told_the_date_and_can_reach_each_others(club, owner, joined):
    east = joined("east")
    enter(east, 41, day=TODAY + DAY)
    theirs, ours = section(east, club, zone="Pacific/Kiritimati"), section(owner, club)
    assert "11 March 2027" in theirs
    assert 'rel="next"' not in theirs
    assert "10 March 2027" in ours
    assert "<table" not in ours
    later = re.search(r'rel="next" href="(.*?)#', ours)[1]
    assert ">41<" in section(owner, club, later)
    assert "/games/" not in section(owner, club, later)


def test_it_says_who_lost_and_who_has_yet_to_play_and_gives_nothing_away(club, owner, joined):
    enter(joined("won"))
    enter(joined("lost"), 77, status="lost")
    enter(joined("stuck"), 77, status="lost", final=False)
    enter(joined("busy"), 77, status="playing", final=False)
    enter(joined("helped"), 77, assisted=True)
    enter(joined("void"), 77, void=True)
    Player.objects.filter(pk=enter(joined("abe"), status="lost").player_id).update(anonymous=True)
    html = section(owner, club)
    assert groups(html) == {
        "Did not win": ["lost", "Anonymous"],
        "Not ranked": ["helped", "void"],
        "Still playing": ["busy", "stuck"],
        "Yet to play": ["owner"],
    }
    assert not any(secret in html for secret in ("/games/", ">77<", "/players/abe"))


def test_a_closed_date_leaves_nobody_to_play(club, owner, joined):
    enter(joined("left"), day=TODAY - 3 * DAY, status="playing", final=False)
    html = section(owner, club, f"?day={TODAY - 3 * DAY}&standings=2027-03")
    assert groups(html) == {"Did not win": ["left"], "Did not play": ["owner"]}
    assert "?day=2027-03-06&amp;standings=2027-03#club-daily" in html


def test_a_long_list_of_names_is_cut_short_until_it_is_asked_for(club, owner, joined):
    for letter in "abcdefghijklmn":
        joined(letter * 3)
    assert groups(section(owner, club))["Yet to play"][-2:] == ["lll", "+3"]
    assert len(groups(section(owner, club, "?all=club-daily"))["Yet to play"]) == 15


@pytest.mark.parametrize("day", ["soon", "2027-02-30", "2027-03-12", "0001-01-01"])
def test_a_date_with_no_daily_shows_todays(club, owner, day):
    assert "10 March 2027" in section(owner, club, f"?day={day}")
