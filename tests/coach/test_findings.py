"""The coach claims only what the games support. The long run is in tests/benchmarks/."""

from random import Random

import pytest

from games.coach.findings import Score, Slip, habits_in, trend_of
from tests.coach import players
from tests.coach.players import Style, habits_named, studied_games


def scores(*mistakes):
    """Games of 20 choices, named by their places."""
    return [Score(str(place), 20, count) for place, count in enumerate(mistakes)]


def slips(habit, games, cost=1):
    return [Slip(str(game), habit, cost) for game in games]


@pytest.mark.parametrize("habit", ["last_cell", "missed_build", "missed_unpark", "wrong_card"])
def test_a_planted_habit_is_named_first(habit):
    assert habits_named(studied_games(Style(habit), 12, seed=1))[0] == habit


def test_a_perfect_player_has_no_mistake():
    games = studied_games(players.PERFECT, 6, seed=1)
    assert ({score.accuracy for score, _ in games}, habits_named(games)) == ({1}, [])


def test_a_steady_player_is_seldom_told_that_they_improved():
    games, dice = [score for score, _ in studied_games(players.STEADY, 30, seed=1)], Random(1)
    told = [trend_of(dice.sample(games, 30)).improved for _ in range(300)]
    assert sum(told) < 30


def test_a_trend_needs_twenty_games():
    assert trend_of(scores(*[10] * 9, *[0] * 10)) == (1, None, None, None)
    assert trend_of(scores(*[10] * 10, *[0] * 10)) == (1, 0.5, "up", None)
    assert trend_of(scores(*[0] * 10, *[10] * 10)).change == "down"
    assert trend_of(scores(*[3] * 20)).change == "none"


def test_slow_progress_shows_against_the_first_ten():
    trend = trend_of(scores(*[5, 9] * 5, *[3, 8] * 5, *[2, 7] * 5))
    assert (trend.change, trend.improved, trend.first) == ("none", True, pytest.approx(0.65))


def test_a_habit_needs_five_games_and_must_show_in_three():
    assert habits_in(scores(1, 1, 1, 1), slips("wrong_card", range(4))) == []
    assert habits_in(scores(9, 9, 0, 0, 0), slips("wrong_card", [0, 1] * 9)) == []
    assert habits_in(scores(1, 1, 1, 0, 0), slips("wrong_card", range(3))) == [
        ("wrong_card", 3, 3, 0, None)
    ]


def test_the_three_costliest_come_in_order_and_a_game_is_lost_only_once():
    found = habits_in(
        scores(*[9] * 5),
        slips("early_unpark", range(3))
        + slips("wrong_card", range(5))
        + slips("last_cell", [0, 1, 2] * 4, cost=None)
        + slips("missed_build", [0, 1, 2, 3] * 4, cost=2),
    )
    assert [(habit.key, habit.times, habit.cost) for habit in found] == [
        *(("missed_build", 16, 32), ("last_cell", 12, 30), ("wrong_card", 5, 5))
    ]


@pytest.mark.parametrize(
    ("games", "change"), [(range(10), "down"), (range(10, 20), "up"), (range(0, 20, 2), "none")]
)
def test_a_habit_fades_when_the_last_ten_games_have_clearly_less_of_it(games, change):
    assert habits_in(scores(*[1] * 20), slips("wrong_card", games))[0].change == change
