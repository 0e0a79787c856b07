import pytest
import time_machine

from tests.daily.contest import NOON, TODAY, store_deal
from tests.harness.visitors import Visitor


@pytest.fixture(autouse=True)
def clock():
    """Stands still at noon UTC on TODAY until a test moves it."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


@pytest.fixture
def daily(db):
    return store_deal(TODAY)


@pytest.fixture
def member(django_user_model):
    """Makes a signed-in visitor with the given name."""
    return lambda name: Visitor(django_user_model.objects.create_user(name))
