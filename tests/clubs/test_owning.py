"""Making a club, its owner's powers, and what becomes of it without them."""

import json

import pytest
from django.utils.html import escape

from games.clubs import limits
from games.models import Club, Membership
from tests.clubs.joining import account, act, make_club, members, membership
from tests.daily.contest import player_of
from tests.harness.visitors import PASSWORD
from tests.moderation.conftest import act as admin_act


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Room \t 4B ", "Room 4B"),
        ("Cafe\N{COMBINING ACUTE ACCENT}", "Café"),
        *(
            (name, name)
            for name in ("家族", "می\u200cخواهم", "Us 👩\u200d👧 ❤️", "join", "_-a-_" * 8)
        ),
        ('<b>"x"</b> %(name)s', '<b>"x"</b> %(name)s'),
    ],
)
def test_a_name_in_any_script_gets_an_address_and_stays_text(owner, guest, typed, name):
    club = make_club(owner, typed)
    assert club.name == name
    path = club.get_absolute_url()
    pages = [owner.get(each) for each in ("/clubs", path, f"{path}/settings", f"{path}/leave")]
    for page in *pages, guest.get(club.invite_url):
        assert escape(name) in page.text
        assert '<b>"x"' not in page.text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "Give the club a name"),
        ("x" * 41, "at most 40 characters"),
        ("?!", "needs a letter or a digit"),
        ("a\0", "invisible"),
        ("a\N{RIGHT-TO-LEFT OVERRIDE}b", "invisible"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(club, owner, name, cause):
    assert cause in owner.client.post("/clubs", {"name": name}).text
    assert cause in act(owner, club, "settings", name=name).text
    assert Club.objects.get().name == "Night Owls"


def test_a_form_sent_twice_makes_one_club_and_others_may_use_its_name(club, owner, stranger):
    assert make_club(owner, club.name) == club
    assert make_club(stranger, club.name).slug != club.slug


def test_making_clubs_is_rate_limited_and_keeps_what_was_typed(owner, settings, time_machine):
    settings.RATE_LIMITS = True
    time_machine.move_to("2027-03-10 12:00Z", tick=False)
    for number in range(limits.CLUBS_MADE.count):
        make_club(owner, f"Club {number}")
    page = owner.client.post("/clubs", {"name": "One more"})
    assert page.status_code == 429
    assert 'value="One more"' in page.text
    time_machine.shift(limits.CLUBS_MADE.seconds)
    make_club(owner, "One more")


def test_changes_are_rate_limited(club, owner, settings, time_machine):
    settings.RATE_LIMITS = True
    time_machine.move_to("2027-03-10 12:00Z", tick=False)
    answers = [act(owner, club, "renew").status_code for _ in range(limits.CLUB_CHANGES.count + 1)]
    assert answers[-2:] == [302, 429]


def test_a_renamed_club_keeps_its_address_and_link(club, owner, guest):
    act(owner, club, "settings", name="Larks")
    assert "Larks" in owner.get(club.get_absolute_url()).text
    assert "Larks" in guest.get(club.invite_url).text


def test_renewing_stops_the_old_link_and_keeps_the_members(club, owner, member, stranger):
    act(owner, club, "renew")
    assert stranger.get(club.invite_url).status_code == 404
    assert stranger.client.post(club.invite_url).status_code == 404
    stranger.client.post(Club.objects.get().invite_url)
    assert members(owner, club) == ["owner", "member", "stranger"]


def test_a_removed_member_cannot_come_back_by_the_link_they_had(club, owner, member):
    act(owner, club, f"remove/{membership('member')}")
    assert member.get(club.get_absolute_url()).status_code == 404
    assert member.client.post(club.invite_url).status_code == 404
    assert members(owner, club) == ["owner"]


def test_handing_over_moves_the_powers_and_keeps_the_link(club, owner, member):
    act(owner, club, f"hand-over?member={membership('member')}")
    assert members(owner, club) == ["member", "owner"]
    assert act(owner, club, "renew").status_code == 403
    assert club.invite_url in member.get(club.get_absolute_url()).text


def test_a_member_who_left_can_come_back(club, owner, member):
    act(member, club, "leave")
    assert members(owner, club) == ["owner"]
    member.client.post(club.invite_url)
    assert members(owner, club) == ["owner", "member"]


@pytest.mark.parametrize("way", ["{club}/leave", "/accounts/delete/"])
def test_a_club_passes_to_its_longest_standing_member_and_ends_with_the_last(
    club, owner, stranger, way
):
    stranger.client.post(club.invite_url)
    late = account("late", club)
    path = way.format(club=club.get_absolute_url())
    assert "pass to stranger" in owner.get(f"{club.get_absolute_url()}/leave").text
    owner.client.post(path, {"password": PASSWORD})
    assert members(late, club) == ["stranger", "late"]
    assert Membership.objects.get(is_owner=True).player == player_of(stranger)
    act(late, club, "leave")
    stranger.client.post(path, {"password": PASSWORD})
    assert not Club.objects.exists()


def test_a_member_stands_in_while_the_owner_is_banned(club, owner, member, staff):
    player = player_of(owner)
    admin_act(staff, f"games/player/{player.pk}/ban")
    assert members(member, club) == ["member"]
    assert member.get("/clubs").context["clubs"][0].size == 1
    assert act(member, club, "renew").status_code == 302
    admin_act(staff, f"games/player/{player.pk}/unban")
    assert members(member, club) == ["owner", "member"]
    assert act(member, club, "renew").status_code == 403


def test_nobody_can_take_a_club_whose_members_are_all_banned(club, owner, stranger, staff):
    admin_act(staff, f"games/player/{player_of(owner).pk}/ban")
    assert stranger.client.post(club.invite_url).status_code == 404


def test_a_banned_member_does_not_inherit(club, owner, member, staff):
    late, player = account("late", club), player_of(member)
    admin_act(staff, f"games/player/{player.pk}/ban")
    act(owner, club, "leave")
    admin_act(staff, f"games/player/{player.pk}/unban")
    assert members(late, club) == ["late", "member"]


def test_an_anonymous_member_is_named_nowhere(club, owner):
    account("hermit", club).post("/accounts/privacy/", {"anonymous": True})
    assert members(owner, club) == ["owner", "Anonymous"]
    for route in "", "/settings", "/leave", f"/remove/{membership('hermit')}":
        assert "hermit" not in owner.get(club.get_absolute_url() + route).text


def test_an_export_has_the_callers_clubs_without_their_links_or_members(club, member):
    text = member.get("/history/export.json").getvalue().decode()
    [row] = json.loads(text)["clubs"]
    assert row.pop("joined_at")
    assert row == {"name": "Night Owls", "slug": club.slug, "owner": False}
    assert club.token not in text
