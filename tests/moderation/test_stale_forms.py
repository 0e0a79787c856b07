"""A form that was opened earlier undoes nothing that was decided since."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, Permission

from eightoff_site.accounts.models import User
from games.clubs import changes
from games.daily.deals import stored
from games.models import Action, Club, Game, Player, SiteSettings
from tests.moderation.conftest import TODAY, act, resigned
from tests.moderation.forms import OpenForm

SITE = "/admin/games/sitesettings/"


@pytest.fixture
def player(owner):
    return resigned(owner).player


def account_form(staff, player):
    return OpenForm(staff, f"/admin/accounts/user/{player.user_id}/change/")


def test_editing_an_account_keeps_a_later_ban_and_name(staff, player):
    form = account_form(staff, player)
    act(staff, f"games/player/{player.pk}/ban")
    act(staff, f"games/player/{player.pk}/rename", name="polite")
    assert form.send(email="new@example.org").status_code == 302
    user = User.objects.get(pk=player.user_id)
    assert (user.is_active, user.username, user.email) == (False, "polite", "new@example.org")
    assert Action.objects.latest("id").detail == "email"


def test_editing_an_account_gives_back_no_power_that_was_taken_since(staff, player):
    account_form(staff, player).send(is_staff="on", groups=Group.objects.get().pk)
    form = account_form(staff, player)
    account_form(staff, player).send(is_staff=[], groups=[])
    assert form.send(email="new@example.org").status_code == 302
    user = User.objects.get(pk=player.user_id)
    assert (user.is_staff, list(user.groups.all())) == (False, [])


def test_a_form_that_comes_back_with_an_error_still_keeps_a_later_ban(staff, player):
    form = account_form(staff, player)
    act(staff, f"games/player/{player.pk}/ban")
    again = OpenForm(staff, form.path, page=form.send(email="new@example.org", reason=""))
    assert again.send().status_code == 302
    user = User.objects.get(pk=player.user_id)
    assert (user.is_active, user.email) == (False, "new@example.org")


def test_two_edits_of_one_field_are_refused_until_the_second_is_meant(staff, player):
    form = account_form(staff, player)
    act(staff, f"games/player/{player.pk}/rename", name="polite")
    refused = form.send(username="other")
    assert "changed to “polite” after you opened" in refused.text
    assert User.objects.get(pk=player.user_id).username == "polite"
    OpenForm(staff, form.path, page=refused).send()
    assert User.objects.get(pk=player.user_id).username == "other"


def test_editing_a_group_changes_only_the_boxes_that_were_clicked(staff):
    group = Group.objects.get()
    path = f"/admin/auth/group/{group.pk}/change/"
    first, second = OpenForm(staff, path), OpenForm(staff, path)
    ids = {name: str(pk) for name, pk in Permission.objects.values_list("codename", "pk")}
    ticked = first.fields["permissions"]
    group.permissions.add(ids["add_user"])  # which the form does not offer
    first.send(permissions=[pk for pk in ticked if pk != ids["judge_game"]])
    second.send(permissions=[*ticked, ids["change_dailydeal"]])
    held = {str(each.pk) for each in group.permissions.all()}
    assert held == {*ticked, ids["change_dailydeal"], ids["add_user"]} - {ids["judge_game"]}


def test_an_announcement_does_not_reopen_sign_up(staff):
    form = OpenForm(staff, SITE, "announcement")
    OpenForm(staff, SITE, "announcement").send(by_invitation="on", name="Riverbank")
    form.send(announcement="Closed\r\non Monday")
    site = SiteSettings.objects.get()
    assert (site.by_invitation, site.name) == (True, "Riverbank")
    assert site.announcement.split() == ["Closed", "on", "Monday"]


def test_an_untouched_announcement_of_two_lines_is_no_edit(staff):
    SiteSettings.objects.create(pk=1, announcement="Closed\non Monday")
    form = OpenForm(staff, SITE, "announcement")
    SiteSettings.objects.update(announcement="")
    assert form.send(name="Riverbank", announcement="Closed\r\non Monday").status_code == 302
    assert SiteSettings.objects.get().announcement == ""


def test_a_form_that_cannot_say_what_it_showed_saves_nothing(staff):
    form = OpenForm(staff, SITE, "announcement")
    SiteSettings.objects.create(pk=1, by_invitation=True)
    refused = form.send(shown="signed with another key")
    assert "out of date" in refused.text
    OpenForm(staff, SITE, "announcement", page=refused).send(name="Riverbank")
    assert SiteSettings.objects.values_list("name", "by_invitation").get() == ("Riverbank", True)


def test_an_old_form_does_not_lift_a_new_ban(staff, player):
    act(staff, f"games/player/{player.pk}/ban")
    form = OpenForm(staff, f"/admin/games/player/{player.pk}/unban/")
    for action in "unban", "ban":
        act(staff, f"games/player/{player.pk}/{action}")
    refused = form.send()
    assert "Banned a player" in refused.text and "after you opened" in refused.text
    assert not Player.objects.get(pk=player.pk).user.is_active
    OpenForm(staff, form.path, page=refused).send()
    assert Player.objects.get(pk=player.pk).user.is_active


def test_an_old_form_does_not_void_a_result_that_was_restored_since(staff, owner):
    game = f"games/game/{resigned(owner).id}"
    form = OpenForm(staff, f"/admin/{game}/void/")
    for action in "void", "restore":
        act(staff, f"{game}/{action}")
    assert "Restored a result" in form.send().text
    assert not Game.objects.get().void


def test_an_old_form_does_not_replace_a_daily_that_was_replaced_since(staff):
    day = TODAY + timedelta(days=3)
    form = OpenForm(staff, f"/admin/games/dailydeal/{day}/replace/")
    act(staff, f"games/dailydeal/{day}/replace")
    chosen = stored(day).deal
    assert form.send().status_code == 200
    assert stored(day).deal == chosen


def test_an_old_form_does_not_remove_a_club_that_was_renamed_since(staff, player):
    club = f"games/club/{changes.create(player, 'Rude').pk}"
    form = OpenForm(staff, f"/admin/{club}/remove/")
    act(staff, f"{club}/rename", name="Polite")
    assert form.send().status_code == 200
    assert Club.objects.get().name == "Polite"


def test_a_decision_about_someone_else_stops_no_form(staff, player, stranger):
    form = OpenForm(staff, f"/admin/games/player/{player.pk}/ban/")
    act(staff, f"games/player/{resigned(stranger).player_id}/ban")
    assert form.send().status_code == 302
