"""Following an invite link."""

import re
from html import unescape

import pytest

from games.clubs import limits
from games.models import Club, Membership, Player, SiteSettings
from tests.clubs.joining import account, act, make_club, members, membership
from tests.daily.contest import player_of
from tests.harness.visitors import PASSWORD
from tests.moderation.conftest import act as admin_act

SIGN_UP = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}


def follow(visitor, page, words):
    """The last link with these words, which is the page's own and not the header's."""
    return visitor.get(unescape(re.findall(rf'href="([^"]+)">{words}</a>', page.text)[-1]))


def send_form(visitor, page, **fields):
    """As a browser would, with the form's hidden `next`."""
    hidden = re.search(r'name="next" value="([^"]+)"', page.text)[1]
    return visitor.client.post(page.request["PATH_INFO"], {"next": hidden, **fields})


def test_opening_a_link_stores_nothing_and_has_a_preview(club, guest, stranger):
    players = Player.objects.count()
    assert 'content="Join the club Night Owls"' in guest.get(club.invite_url).text
    assert Player.objects.count() == players
    assert guest.client.post(club.invite_url).url == f"/accounts/login/?next={club.invite_url}"
    assert "Join the club</button>" in stranger.get(club.invite_url).text
    assert Membership.objects.count() == 1


def test_a_link_leads_members_to_the_club_and_joins_nobody_twice(club, owner, member):
    for visitor in owner, member:
        for send in visitor.client.get, visitor.client.post:
            assert send(club.invite_url).url == club.get_absolute_url()
    assert members(owner, club) == ["owner", "member"]


@pytest.mark.parametrize("steps", [["Sign up"], ["Log in", "Sign up"]])
def test_a_link_works_through_sign_up(club, owner, guest, steps):
    guest.deal(deal=1)
    page = guest.get(club.invite_url)
    for words in steps:
        page = follow(guest, page, words)
    assert send_form(guest, page, **SIGN_UP).url == club.invite_url
    guest.client.post(club.invite_url)
    assert members(owner, club) == ["owner", "newcomer"]


def test_a_link_works_through_login(club, owner, stranger, guest):
    guest.deal(deal=1)
    page = follow(guest, guest.get(club.invite_url), "Log in")
    assert send_form(guest, page, login="stranger", password=PASSWORD).url == club.invite_url
    guest.client.post(club.invite_url)
    assert members(stranger, club) == ["owner", "stranger"]


def test_a_full_club_takes_nobody(club, stranger, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS_PER_CLUB", 2)
    account("second", club)
    for send in stranger.client.get, stranger.client.post:
        assert "This club is full" in send(club.invite_url).text
    assert Membership.objects.count() == 2


def test_an_account_is_in_only_so_many_clubs(club, stranger, monkeypatch):
    monkeypatch.setattr(limits, "CLUBS_PER_PLAYER", 1)
    make_club(stranger, "Larks")
    for path in club.invite_url, "/clubs":
        assert "Leave one first" in stranger.client.post(path, {"name": "Wrens"}).text
    assert Membership.objects.count() == 2


@pytest.fixture
def _by_invitation(db):
    SiteSettings.objects.create(pk=1, by_invitation=True)


def admits(visitor, link):
    visitor.client.post("/accounts/signup/", {"next": link, **SIGN_UP})
    return "_auth_user_id" in visitor.client.session


@pytest.mark.usefixtures("_by_invitation")
class TestOnASiteByInvitation:
    def test_the_hosts_club_admits_a_newcomer_until_its_link_is_renewed(self, staff, guest):
        club = make_club(staff, "Room 4")
        act(staff, club, "renew")
        assert not admits(guest, club.invite_url)
        club.refresh_from_db()
        page = follow(guest, follow(guest, guest.get(club.invite_url), "Log in"), "Sign up")
        assert send_form(guest, page, **SIGN_UP).url == club.invite_url
        guest.client.post(club.invite_url)
        assert members(staff, club) == ["staff", "newcomer"]

    def test_a_players_club_takes_only_accounts_and_says_so(self, club, stranger, guest):
        for path in club.invite_url, "/clubs":
            assert "accounts here are by invitation" in guest.get(path).text
        assert not admits(guest, club.invite_url)
        assert stranger.client.post(club.invite_url).url == club.get_absolute_url()

    @pytest.mark.parametrize("way", ["hand over", "leave", "ban"])
    def test_a_players_link_admits_nobody_once_the_host_runs_the_club(
        self, club, owner, staff, guest, way
    ):
        staff.client.post(club.invite_url)
        if way == "ban":
            admin_act(staff, f"games/player/{player_of(owner).pk}/ban")
        else:
            act(
                owner,
                club,
                "leave" if way == "leave" else f"hand-over?member={membership('staff')}",
            )
        assert members(staff, club)[0] == "staff"
        assert not admits(guest, club.invite_url)
        assert admits(guest, Club.objects.get().invite_url) == (way != "ban")
