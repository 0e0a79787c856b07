"""Following an invite link."""

import re
from html import unescape

import pytest

from games.core import limits
from games.models import Membership, Player
from tests.clubs.joining import account, make_club, members
from tests.harness.visitors import PASSWORD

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
