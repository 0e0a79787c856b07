"""Tournaments where they meet logins, voids and their own end, under all of the model's checks."""

import pytest

from tests.model.world import fresh_world

pytestmark = pytest.mark.slow


def test_a_guest_and_the_account_both_enter_and_a_void_decides_the_winner(transactional_db):
    with fresh_world() as world:
        world.take("make_tournament", browser="A", hours=2, then="move and resign")
        world.take("play_tournament", browser="B", tournament=0, wins=1, then="move")
        world.take("play_tournament_and_log_in", browser="C", account="ann", wins=1, then="win")
        world.take("play_tournament_and_log_in", browser="D", account="bob", wins=1, then="look")
        world.take("wait", span="7 hours")
        world.take("void", game=4)
        assert world.tally["two tries at a tournament's deal met"] == 3
        assert world.tally["a tournament's winner shown"] > 0
