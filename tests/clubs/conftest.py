import pytest

from games.models import Club
from tests.clubs.joining import account, make_club


@pytest.fixture
def club(owner) -> Club:
    return make_club(owner, "Night Owls")


@pytest.fixture
def member(club):
    return account("member", club)
