"""What a superuser can grant."""

import re

from django.contrib.auth.models import Group, Permission

from eightoff_site.accounts.models import User
from games.clubs import changes
from games.models import Club
from tests.harness.site import ROOT
from tests.harness.visitors import Visitor
from tests.moderation.conftest import act, resigned


def test_every_permission_in_the_docs_can_be_granted(staff, owner):
    named = set(
        re.findall(r"`(?:games|accounts)\.(\w+)`", (ROOT / "docs/host/admin.md").read_text())
    )
    assert named >= {"change_club", "delete_club"}
    ids = list(Permission.objects.filter(codename__in=named).values_list("pk", flat=True))
    assert act(staff, "auth/group/add", name="Keepers", permissions=ids).status_code == 302
    keeper = User.objects.create_user("keeper", is_staff=True)
    keeper.groups.add(Group.objects.get(name="Keepers"))
    assert {name.partition(".")[2] for name in keeper.get_all_permissions()} == named

    club = f"games/club/{changes.create(resigned(owner).player, 'Rude').pk}"
    assert act(Visitor(keeper), f"{club}/rename", name="Polite").status_code == 302
    act(Visitor(keeper), f"{club}/remove")
    assert not Club.objects.exists()
