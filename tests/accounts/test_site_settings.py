"""The site's name, its announcement, and sign-up by invitation."""

import pytest
from django.contrib.auth.models import Permission

from eightoff_site.accounts.adapter import AccountAdapter
from eightoff_site.accounts.models import Invitation, User
from eightoff_site.http import errors
from games.models import Action, SiteSettings
from tests.accounts.forms import log_in, log_out, name_of, sign_up
from tests.harness.visitors import Visitor

PAGE = "/admin/games/sitesettings/"
RECORD = "/admin/games/action/"
CLOSED = "Accounts are by invitation"


def save(staff, **fields):
    return staff.client.post(PAGE, {"name": "Eight Off", **fields})


def invite(staff, places=1):
    save(staff, by_invitation="on")
    staff.client.post(PAGE, {"note": "Class 4", "places": places})
    return Invitation.objects.get()


def invited(invitation):
    visitor = Visitor()
    assert visitor.get(invitation.get_absolute_url()).url == "/accounts/signup/"
    return visitor


def test_the_name_and_announcement_show_at_once_as_text(staff, guest):
    save(staff, name="<b>Tom & Co", announcement="<i>Closed</i> on Monday")
    for path in "/", "/rules", "/puzzles", "/nowhere":
        page = guest.get(path).text
        assert "· &lt;b&gt;Tom &amp; Co</title>" in page
        assert "&lt;i&gt;Closed&lt;/i&gt; on Monday" in page
        assert "<b>Tom" not in page
    assert guest.get("/manifest.webmanifest").json()["name"] == "<b>Tom & Co"
    assert "“Eight Off” → “<b>Tom & Co”" in Action.objects.get().detail


def test_an_error_page_names_the_site_without_asking_the_database(
    staff, rf, django_assert_num_queries
):
    save(staff, name="Riverbank")
    staff.get(PAGE)
    with django_assert_num_queries(0):
        pages = errors.server_error(rf.get("/")), errors.bad_request(rf.get("/"), ValueError())
    assert all("· Riverbank</title>" in page.text for page in pages)


def test_only_a_superuser_finds_a_change_to_the_site_in_the_record(staff):
    save(staff, name="Riverbank")
    assert [action.kind for action in staff.get(RECORD).context["rows"]] == ["site"]
    User.objects.update(is_superuser=False)
    User.objects.get().user_permissions.add(Permission.objects.get(codename="view_action"))
    assert not staff.get(RECORD).context["rows"]


def test_mail_names_the_site(staff, settings, mailoutbox):
    settings.CAN_SEND_MAIL = True
    save(staff, name="Our\nclub")
    Visitor().client.post("/accounts/password/reset/", {"email": "a@example.org"})
    assert mailoutbox[0].subject.startswith("[Our club] ")


def test_a_dismissed_announcement_stays_away_until_it_changes(staff, guest):
    save(staff, announcement="First news")
    guest.client.cookies["dismissed"] = guest.get("/rules").context["announcement"].mark
    assert "First news" not in guest.get("/rules").text
    save(staff, announcement="Second news")
    assert "Second news" in guest.get("/rules").text


def test_an_announcement_that_one_account_dismissed_is_news_to_the_next(staff, owner, stranger):
    save(staff, announcement="First news")
    owner.get("/rules")
    owner.client.cookies["dismissed"] = owner.get("/rules").context["announcement"].mark
    for name, is_news in ("stranger", True), ("owner", False):
        log_out(owner)
        log_in(owner, name)
        assert ("First news" in owner.get("/rules").text) == is_news


@pytest.mark.parametrize("fields", [{"name": " "}, {"name": "x" * 31}, {"announcement": "\0"}])
def test_a_bad_setting_is_refused(staff, fields):
    assert list(save(staff, **fields).context["form"].errors) == list(fields)
    assert not SiteSettings.objects.exists()


def test_only_a_superuser_may_change_the_site(staff):
    User.objects.update(is_superuser=False)
    assert staff.get(PAGE).status_code == save(staff, name="Mine").status_code == 403


def test_by_invitation_a_stranger_can_play_and_an_account_can_log_in(staff, guest):
    save(staff, by_invitation="on")
    assert CLOSED in sign_up(guest, "ada").text
    assert guest.deal(deal=1)["status"] == "playing"
    log_in(guest, "staff")
    assert name_of(guest) == "staff"


def test_an_invitation_admits_as_many_as_it_has_places(staff):
    invitation = invite(staff, places=2)
    assert invitation.get_absolute_url() in staff.get(PAGE).text
    visitors = {name: invited(invitation) for name in ("ada", "bea", "cy")}
    assert "taken" in sign_up(visitors["ada"], "staff").text
    for name, visitor in visitors.items():
        sign_up(visitor, name)
    assert [name_of(visitor) for visitor in visitors.values()] == ["ada", "bea", None]
    assert "used up or withdrawn" in Visitor().get(invitation.get_absolute_url()).text


def test_a_withdrawn_invitation_admits_nobody_who_had_opened_it(staff):
    invitation = invite(staff)
    visitor = invited(invitation)
    staff.client.post(PAGE, {"withdraw": invitation.token})
    assert "used up or withdrawn" in sign_up(visitor, "ada").text
    assert name_of(visitor) is None


def test_of_two_at_once_only_one_gets_the_last_place(staff, monkeypatch):
    invitation = invite(staff)
    first, second = invited(invitation), invited(invitation)
    monkeypatch.setattr(AccountAdapter, "is_open_for_signup", lambda self, request: True)
    sign_up(first, "ada")
    assert CLOSED in sign_up(second, "bea").text
    assert (name_of(first), name_of(second)) == ("ada", None)


@pytest.mark.django_db(transaction=True)
def test_losing_a_race_for_a_name_gives_the_place_back(staff, monkeypatch):
    visitor = invited(invite(staff))
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name: name)
    assert "taken" in sign_up(visitor, "staff").text
    assert Invitation.objects.get().places == 1
