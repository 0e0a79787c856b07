"""Making invitations, and what a guest without one is offered."""

import pytest

from eightoff_site.accounts.models import Invitation
from games.models import SiteSettings
from tests.moderation.forms import OpenForm

SITE = "/admin/games/sitesettings/"


def test_each_invitation_makes_a_link_and_says_so(staff):
    for count in 1, 2:
        made = OpenForm(staff, SITE, "note").send(note="Class 4")
        page = staff.get(made.url).text
        assert "The link for “Class 4” is ready" in page
        assert Invitation.objects.count() == count
        assert Invitation.objects.latest("pk").get_absolute_url() in page


def test_a_double_click_makes_one_link(staff):
    form = OpenForm(staff, SITE, "note")
    assert [form.send(note="Class 4").status_code for _ in range(2)] == [302, 302]
    assert Invitation.objects.count() == 1


@pytest.mark.parametrize(
    "path", ["/", "/stats", "/history", "/ladder", "/clubs", "/accounts/login/", "/daily", "review"]
)
def test_only_a_guest_who_can_sign_up_is_asked_to(guest, path):
    if path in ("/daily", "review"):
        day = guest.get("/daily").context["day"]
        guest.deal(daily=day.isoformat())
    else:
        guest.deal(deal=1)
    guest.play(next(iter(guest.game["legal"])))
    guest.do("resign")
    path = f"/games/{guest.game['id']}" if path == "review" else path

    def is_asked():
        page = guest.get(path).text
        return "Sign up" in page or "/accounts/signup/" in page

    assert is_asked()
    SiteSettings.objects.create(pk=1, by_invitation=True)
    assert not is_asked()
    guest.get(Invitation.objects.create(note="Class 4").get_absolute_url())
    assert is_asked()
