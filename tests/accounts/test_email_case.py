"""A reset link reaches an address however its capitals were saved."""

import pytest
from django.core.management import call_command

from eightoff_site.accounts.models import User
from tests.accounts.forms import name_of
from tests.accounts.mailbox import link_in, links_only_to_about
from tests.harness.visitors import Visitor
from tests.moderation.forms import OpenForm

SAVED = "Ada.King@example.org"


def by_command(staff):
    call_command("createsuperuser", username="ada", email=SAVED, interactive=False, verbosity=0)


def in_the_admin(staff):
    user = User.objects.create_user("ada")
    OpenForm(staff, f"/admin/accounts/user/{user.pk}/change/").send(email=SAVED)


def by_a_release(staff):
    User.objects.filter(pk=User.objects.create_user("ada").pk).update(email=SAVED)


@pytest.mark.parametrize("save", [by_command, in_the_admin, by_a_release])
@pytest.mark.parametrize("typed", [SAVED, SAVED.lower()])
def test_an_address_saved_with_capitals_gets_its_link(staff, settings, mailoutbox, save, typed):
    settings.CAN_SEND_MAIL = True
    save(staff)
    ada = Visitor()
    ada.client.post("/accounts/password/reset/", {"email": typed})
    new = dict.fromkeys(["password1", "password2"], "quite another phrase")
    ada.client.post(ada.get(link_in(mailoutbox[0].body)).url, new)
    assert name_of(ada) == "ada"


def test_an_address_that_only_looks_alike_in_capitals_gets_no_link(db, settings, mailoutbox):
    settings.CAN_SEND_MAIL = True
    User.objects.create_user("ada", email="ada@mail.example.org")
    dotless = "ada@ma\u0131l.example.org"
    Visitor().client.post("/accounts/password/reset/", {"email": dotless})
    assert links_only_to_about(mailoutbox[0])
