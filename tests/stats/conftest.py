import pytest

from tests.stats.seeding import player_of


@pytest.fixture
def player(owner):
    return player_of("owner")
