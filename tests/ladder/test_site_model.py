"""The ladder where it meets logins and voids, under all of the model's checks."""

import pytest

from tests.model.world import fresh_world

pytestmark = pytest.mark.slow


def test_a_guests_climbs_leave_the_accounts_higher_one_standing(transactional_db):
    with fresh_world() as world:
        world.take("climb", browser="A", wins=3, then="stop")
        world.take("climb", browser="C", wins=0, then="resign")
        world.take("log_in", browser="C", account="ann")
        world.take("climb", browser="D", wins=0, then="look")
        world.take("log_in", browser="D", account="ann")
        assert world.browsers[0].json("/api/ladder")["rung"] == 4


def test_a_void_moves_the_rung_under_a_game_in_play(transactional_db):
    with fresh_world() as world:
        world.take("climb", browser="A", wins=1, then="move")
        world.take("void", game=0)
        world.take("climb", browser="A", wins=1, then="stop")
        world.take("restore", game=0)
        assert world.tally["ladder won"] == 2
