"""Every route of a club, as its owner, a member, a stranger and a guest."""

from urllib.parse import quote

import pytest
from django.test import Client

from games.clubs.feature import feature
from games.models import Club, Membership
from tests.clubs.joining import account, membership
from tests.core.test_odd_input import ODD

LOGIN = "login"
# The status of a GET and of a POST, for the owner and then for a member.
ROUTES = {
    "": ((200, 405), (200, 405)),
    "/settings": ((200, 302), (200, 403)),
    "/leave": ((200, 302), (200, 302)),
    "/renew": ((200, 302), (403, 403)),
    "/delete": ((200, 302), (403, 403)),
    "/remove/{other}": ((200, 302), (403, 403)),
    "/hand-over?member={other}": ((200, 302), (403, 403)),
}


def stored():
    return list(Club.objects.values()), list(Membership.objects.values())


def outcome(response):
    is_login = response.status_code == 302 and response.url.startswith("/accounts/login/?next=")
    return LOGIN if is_login else response.status_code


def test_the_table_above_has_every_route_of_a_club():
    assert len(ROUTES) == sum(str(each.pattern).startswith("clubs/<") for each in feature.urls)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("who", ["owner", "member", "stranger", "staff", "guest"])
def test_each_route_answers_by_who_asks(request, club, route, who):
    account("other", club)
    visitor = request.getfixturevalue(who)
    path = club.get_absolute_url() + route.format(other=membership("other"))
    as_owner, as_member = ROUTES[route]
    answers = {"owner": as_owner, "member": as_member, "guest": (LOGIN, LOGIN)}

    before = stored()
    page = visitor.get(path)
    assert stored() == before
    posted = visitor.client.post(path, {"name": "Larks"})
    assert (outcome(page), outcome(posted)) == answers.get(who, (404, 404))
    assert (stored() != before) == (outcome(posted) == 302)
    assert (club.name in page.text) == (page.status_code == 200)
    assert who == "owner" or club.token not in page.text
    assert "no-store" in page["Cache-Control"]


def test_a_stranger_cannot_tell_a_club_from_none(club, stranger):
    real, made_up = (stranger.get(f"/clubs/{slug}") for slug in (club.slug, "night-owls-22222222"))
    assert real.status_code == made_up.status_code == 404
    assert real.context["reason"] == made_up.context["reason"]


def test_the_list_has_only_the_callers_clubs(club, owner, member, stranger, guest):
    for visitor in owner, member:
        assert [(each, each.size) for each in visitor.get("/clubs").context["clubs"]] == [(club, 2)]
    for visitor in stranger, guest:
        assert club.name not in visitor.get("/clubs").text
    assert outcome(guest.client.post("/clubs", {"name": "Larks"})) == LOGIN
    assert Club.objects.count() == 1


def test_an_owner_has_no_power_over_another_club(club, member, stranger):
    own = stranger.client.post("/clubs", {"name": "Larks"}).url
    before = stored()
    for action in "remove/", "hand-over?member=":
        for target in membership("member"), membership("stranger"), 10**30, "x", "":
            assert stranger.client.post(f"{own}/{action}{target}").status_code == 404
    assert stored() == before


def test_no_form_works_from_another_site(club, owner):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = owner.client.cookies
    for path in "/clubs", club.invite_url, f"{club.get_absolute_url()}/delete":
        assert forged.post(path, {"name": "Larks"}).status_code == 403


def test_no_value_in_an_address_breaks_a_page(club, owner, staff):
    own = club.get_absolute_url()
    for value in map(quote, ODD):
        for path in "/clubs/", "/clubs/join/", f"{own}/remove/", f"{own}/hand-over?member=":
            assert owner.get(path + value).status_code == 404
        assert owner.get(f"{own}?all={value}&standings={value}").status_code == 200
        assert staff.get(f"/admin/games/club/?q={value}").status_code == 200
