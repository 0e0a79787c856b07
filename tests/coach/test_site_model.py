"""Sequences of the site's model that its short run seldom reaches."""

from datetime import timedelta

from tests.model.world import fresh_world


def test_a_guests_drills_join_the_accounts(transactional_db):
    with fresh_world() as world:
        world.take("answer_a_drill_twice", browser="A", right=False)
        world.wait(timedelta(days=2))
        for browser in "ACC":
            world.take("answer_a_drill_twice", browser=browser, right=True)
        world.take("log_in", browser="C", account="ann")
        assert world.tally["a login that merged drills"] == 2
