"""A session lasts as long as a browser keeps a cookie, from its last request of any sort."""

from datetime import timedelta

import pytest
from django.utils import timezone

from eightoff_site.ops import housekeeping
from tests.accounts.forms import log_in, name_of
from tests.harness.visitors import RemoteVisitor, Visitor, receive

LONGEST = timedelta(days=400)
NEARLY = LONGEST - timedelta(days=1)


@pytest.mark.parametrize("path", ["/history", "/api/stats", "/api/ladder", "/api/no-such-route"])
def test_any_request_keeps_a_guest_for_400_days_more(guest, time_machine, path):
    guest.deal(deal=1)
    guest.play("8e")
    guest.do("resign")
    for _ in range(2):
        time_machine.move_to(timezone.now() + NEARLY)
        housekeeping.tidy()
        assert guest.get(path).cookies["sessionid"]["max-age"] == LONGEST.total_seconds()
        assert "sessionid" not in guest.get(path).cookies
    assert guest.state()["ending"] == "resigned"


def test_each_device_of_an_account_is_renewed(owner, time_machine):
    phone = Visitor()
    log_in(phone, "owner")
    for _ in range(2):
        time_machine.move_to(timezone.now() + NEARLY)
        assert name_of(owner) == name_of(phone) == "owner"


def test_a_socket_keeps_a_guest_too(site):
    guest = RemoteVisitor(site)
    player = f"Player.objects.filter(games={guest.deal(deal=1)['id']!r})"
    session = f"Session.objects.filter(pk={guest.client.cookies['sessionid']!r})"
    start = "from datetime import *; now, day = datetime.now(UTC), timedelta(days=1)"
    aging = f"{player}.update(seen_at=now - 399 * day); {session}.update(expire_date=now + day)"
    site.shell(f"{start}; {aging}")
    with guest.connect() as socket:
        receive(socket)
    ages = f"(now - {player}.get().seen_at).days, ({session}.get().expire_date - now).days"
    assert site.shell(f"{start}; print({ages})") == "0 399"
