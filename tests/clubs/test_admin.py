import pytest
from django.contrib.auth.models import Group, Permission

from games.models import Action, Club, Membership
from tests.clubs.joining import make_club
from tests.harness.visitors import Visitor
from tests.moderation.conftest import act, listed

CLUBS = "/admin/games/club/"


def test_a_club_is_found_by_its_name_a_member_or_a_link(club, member, stranger, staff):
    make_club(stranger, "Larks")
    links = [f"https://cards.example{path}" for path in (club.invite_url, club.get_absolute_url())]
    for text in "owls", "MEMBER", *links:
        assert [(row, row.size) for row in listed(staff, CLUBS, q=text)] == [(club, 2)]


def test_renaming_is_recorded_and_takes_the_old_name_out_of_the_address(club, owner, staff):
    page = staff.get(act(staff, f"games/club/{club.pk}/rename", name="Larks").url)
    [action] = page.context["actions"]
    assert (action.admin_name, action.reason) == ("staff", "Because.")
    assert action.detail == "Night Owls → Larks"
    assert owner.get(club.invite_url).url.startswith("/clubs/larks-")


def test_only_members_still_find_a_renamed_club_at_its_old_address(club, member, stranger, staff):
    act(staff, f"games/club/{club.pk}/rename", name="Larks")
    assert "<bdi>Larks</bdi>" in member.get(club.get_absolute_url()).text
    assert stranger.get(club.get_absolute_url()).status_code == 404


def test_removing_is_recorded_and_leads_back_to_the_list(club, member, staff):
    assert act(staff, f"games/club/{club.pk}/remove").url == CLUBS
    assert not Membership.objects.exists()
    [action] = listed(staff, "/admin/games/action/", q="night owls")
    assert (action.get_kind_display(), action.reason) == ("Removed a club", "Because.")
    assert member.get(club.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("action", ["rename", "remove"])
def test_each_action_needs_a_reason_and_its_permission(club, staff, django_user_model, action):
    path = f"games/club/{club.pk}/{action}"
    assert "Give a reason" in act(staff, path, name="Larks", reason="").text
    user = django_user_model.objects.create_user("reviewer", is_staff=True)
    user.groups.add(Group.objects.get_by_natural_key("Reviewers"))
    assert Visitor(user).get(CLUBS).status_code == 403
    user.user_permissions.add(Permission.objects.get(codename="view_club"))
    assert listed(Visitor(user), CLUBS) == [club]
    assert act(Visitor(user), path, name="Larks").status_code == 403
    assert Club.objects.get().name == club.name
    assert not Action.objects.exists()
