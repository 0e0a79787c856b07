"""Who has a result from a race, under all of the model's checks."""

import pytest

from tests.model.world import fresh_world

pytestmark = pytest.mark.slow


def test_those_who_walk_away_have_no_result(transactional_db):
    with fresh_world() as world:
        world.take("open_race", browser="A", friends=3)
        world.take("start_race", race=0, last="is away", first="win", rest="move and resign")
        world.take("open_race", browser="B", friends=2)
        world.take(
            "start_race", race=1, last="leaves during the countdown", first="win", rest="move"
        )
        world.take("wait", span="20 minutes")
        assert (world.tally["race won"], world.tally["race lost"]) == (2, 3)


def test_someone_who_joins_a_second_lobby_is_in_that_alone(transactional_db):
    with fresh_world() as world:
        world.take("open_race", browser="A", friends=2)
        world.take("open_race", browser="D", friends=1)
        assert world.tally["a second lobby joined"] == 1


def test_a_night_with_a_latecomer_and_a_round_that_its_host_ends(transactional_db):
    with fresh_world() as world:
        world.take("open_race", browser="A", friends=2, rounds=2)
        world.take("start_race", race=0, last="races", first="win", rest="move")
        world.take("wait_for_next_round", browser="D", race=0)
        world.take("end_round", race=0)
        world.take("rematch", race=0)
        world.take("start_race", race=1, last="races", first="resign", rest="win")
        assert world.tally["a latecomer seated in the next round"] == 1
        assert (world.tally["race won"], world.tally["a night's last round"]) == (4, 1)
        world.finish()


def test_someone_who_missed_the_start_can_still_win(transactional_db):
    with fresh_world() as world:
        world.take("open_race", browser="A", friends=2)
        late = "leaves during the countdown"
        world.take("start_race", race=0, last=late, first="resign", rest="move")
        world.take("come_in_late", browser="C", way="win")
        assert world.tally["race won"] == 1


def test_ratings_follow_people_and_computers_through_a_walk_away(transactional_db):
    with fresh_world() as world:
        world.take("race_now", browser="A", company=True, way="move and resign")
        world.take("race_now", browser="B", company=False, way="move")
        world.take("open_race", browser="C", friends=0, rounds=2, computers=[5])
        world.take("start_race", race=2, last="races", first="win", rest="win")
        world.take("wait", span="20 minutes")
        assert (world.tally["race won"], world.tally["a race with a computer"]) == (2, 2)
        world.finish()
