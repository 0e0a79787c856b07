from datetime import UTC, datetime

import pytest

from games.play import par
from tests.clubs.joining import account, make_club
from tests.tournaments.entering import make

NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)


@pytest.fixture
def at_noon(time_machine, monkeypatch):
    """Outside a server a queued search is made on the spot, and most of these games need none."""
    time_machine.move_to(NOON, tick=False)
    monkeypatch.setattr(par, "solve_soon", lambda *_, **__: None)


@pytest.fixture
def cup(at_noon, owner):
    """The id of a tournament of three deals, open for a day to anyone with the link."""
    return make(owner)


@pytest.fixture
def club(at_noon, owner):
    return make_club(owner, "Night Owls")


@pytest.fixture
def member(club):
    return account("member", club)
