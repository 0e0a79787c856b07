"""The notice that an owner pins on a club's page."""

import pytest

from games.models.club import NOTICE_LENGTH
from tests.clubs.joining import act
from tests.model.pages import Page


def notice_seen_by(visitor, club):
    return Page(visitor.get(club.get_absolute_url()).text).part("club-notice").html


def test_members_see_the_notice_as_text_until_it_is_emptied(club, owner, member):
    act(owner, club, "settings", notice="Friday <b>at 8</b>\r\n\r\n  Bring   tea ")
    assert ">Friday &lt;b&gt;at 8&lt;/b&gt;\nBring tea<" in notice_seen_by(member, club)
    act(owner, club, "settings", name="Day Owls")
    assert "Bring tea" in notice_seen_by(member, club)
    act(owner, club, "settings", notice="")
    assert notice_seen_by(member, club) == ""


def test_an_address_in_a_notice_is_a_link(club, owner, member):
    act(owner, club, "settings", notice="Join us at https://example.org/race.")
    assert '<a href="https://example.org/race" rel="nofollow">' in notice_seen_by(member, club)


def test_only_the_owner_pins_a_notice_and_an_invite_does_not_show_it(club, owner, member, stranger):
    assert act(member, club, "settings", notice="Mine now").status_code == 403
    assert act(stranger, club, "settings", notice="Mine now").status_code == 404
    assert notice_seen_by(owner, club) == ""
    act(owner, club, "settings", notice="The door code")
    assert "The door code" not in stranger.get(club.invite_url).text


@pytest.mark.parametrize(
    ("text", "error"),
    [("x" * (NOTICE_LENGTH + 1), "at most 500 characters"), ("x\u202ey", "invisible characters")],
)
def test_a_refused_notice_stays_in_its_box(club, owner, text, error):
    page = act(owner, club, "settings", notice=text).text
    assert (error in page, text in page) == (True, True)
    assert notice_seen_by(owner, club) == ""
