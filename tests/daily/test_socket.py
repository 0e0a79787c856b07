"""These use a real server, and so the real clock."""

from datetime import UTC, datetime

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.visitors import RemoteVisitor, receive


@pytest.fixture
def clock():
    """Overrides the stopped clock."""


def test_a_page_hears_on_connecting_and_when_an_attempt_ends(site):
    site.wait_for_solver()
    today, player = str(datetime.now(UTC).date()), RemoteVisitor(site)
    player.deal(daily=today)
    with RemoteVisitor(site).connect(f"/ws/daily/{today}") as socket:
        assert receive(socket) == {"type": "changed"}
        player.do("resign")
        assert receive(socket) == {"type": "changed"}


@pytest.mark.parametrize("day", ["9999-12-31", "2027-02-30"])
def test_a_date_that_cannot_be_played_has_no_socket(site, day):
    with pytest.raises(InvalidStatus, match="403"), RemoteVisitor(site).connect(f"/ws/daily/{day}"):
        pass
