"""A streak where it meets a void, under all of the model's checks."""

import pytest

from tests.model.world import fresh_world

pytestmark = pytest.mark.slow


def test_a_void_breaks_the_streak_on_every_page(transactional_db):
    with fresh_world() as world:
        world.take("play_daily", browser="A", way="win")
        world.take("wait", span="a day")
        world.take("play_daily", browser="A", way="win after an undo")
        world.take("void", game=1)
        assert world.tally["a daily streak of two"] == 1
