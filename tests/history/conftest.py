import pytest

from tests.history.seeding import player_of


@pytest.fixture
def player(owner):
    return player_of("owner")
