from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import Group

from games.daily.deals import daily_deal
from games.engine import parse_line
from games.models import Game
from tests.harness.visitors import PASSWORD, Visitor

# Fridays are hard. At this hour Saturday has not opened anywhere.
FRIDAY = datetime(2027, 3, 5, 8, tzinfo=UTC)
TODAY = FRIDAY.date()
GAMES = "/admin/games/game/"


@pytest.fixture(autouse=True)
def _friday(time_machine):
    time_machine.move_to(FRIDAY, tick=False)


@pytest.fixture
def reviewer(django_user_model):
    user = django_user_model.objects.create_user("reviewer", password=PASSWORD, is_staff=True)
    user.groups.add(Group.objects.get_by_natural_key("Reviewers"))
    return Visitor(user)


@pytest.fixture
def win_daily(time_machine):
    """Scripted: plays the solver's line through the API, taking each pause from `pauses`."""

    def play(visitor, pauses, *, hint=False):
        visitor.deal(daily=TODAY.isoformat(), autoplay=False)
        if hint:
            visitor.do("hint")
        for move in parse_line(daily_deal(TODAY).deal.solution):
            time_machine.shift(0.01 if move.goes_home else next(pauses))
            visitor.play(str(move))
        return Game.objects.get(id=visitor.game["id"], status="won")

    return play


def resigned(visitor, number=1, **options):
    """A finished game of one move."""
    visitor.deal(deal=number, **options)
    visitor.play(next(iter(visitor.game["legal"])))
    return Game.objects.get(id=visitor.do("resign")["id"])


def act(admin, path, **fields):
    return admin.client.post(f"/admin/{path}/", {"reason": "Because.", **fields})


def listed(admin, path=GAMES, **query):
    response = admin.get(path, query_params=query)
    assert response.status_code == 200
    return response.context["rows"]
