"""Stars where they meet time and logins, under all of the model's checks."""

import pytest

from tests.model.world import fresh_world

pytestmark = pytest.mark.slow


def test_a_starred_game_with_no_move_outlasts_its_dropping_and_a_login(transactional_db):
    with fresh_world() as world:
        world.take("deal", browser="C", number=1, way="look")
        world.take("switch_star", game=0)
        world.take("wait", span="200 days")
        world.take("log_in", browser="C", account="ann")
        assert world.tally["a game starred"] == 1
