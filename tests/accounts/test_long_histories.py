"""A login or a deletion is one transaction, and on SQLite everyone's moves wait for it.

So no feature may make a query for each of a player's results. Rows go a hundred or more at a time.
"""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from eightoff_site.accounts.models import User
from games.core import records
from games.core.ratings import NEWCOMER, Rating, after
from games.models import Player
from games.play.merging import merge_guest
from games.puzzles import ratings
from tests.accounts import histories

each_history = pytest.mark.parametrize(
    "store", [histories.challenges, histories.puzzles, histories.dailies]
)


def two_players(store, count):
    guest = Player.objects.create()
    account = Player.objects.create(user=User.objects.create_user(f"player{guest.pk}"))
    store(guest, account, count)
    return guest, account


def log_in(guest, account):
    merge_guest(guest.pk, account.user)


def erase(_guest, account):
    for each in records.kept():
        each.before_erase(account)


@each_history
@pytest.mark.parametrize("change", [log_in, erase])
def test_a_long_history_costs_as_many_queries_as_a_short_one(db, store, change):
    counts = []
    for count in 4, 40:
        players = two_players(store, count)
        with CaptureQueriesContext(connection) as made:
            change(*players)
        counts.append(len(made))
    assert counts[0] == counts[1]


@each_history
def test_one_result_of_each_contest_stands(db, store):
    guest, account = two_players(store, 6)
    log_in(guest, account)
    standing = account.games.filter(practice=False)
    assert (account.games.count(), standing.count()) == (12, 6)
    assert standing.values("deal").distinct().count() == 6


def test_the_merged_rating_is_that_of_the_attempts_that_stand(db):
    guest, account = two_players(histories.puzzles, 6)
    log_in(guest, account)
    rating = NEWCOMER
    for place, attempt in enumerate(account.puzzle_attempts.order_by("game__ended_at"), 1):
        puzzle = Rating(attempt.puzzle_rating, attempt.puzzle_deviation)
        rating = after(rating, puzzle, won=False)[0]
        assert (attempt.place, attempt.rating) == (place, pytest.approx(rating.points))
    assert ratings.rating_of(account) == pytest.approx(rating)
