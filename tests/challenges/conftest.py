import pytest

from tests.challenges.playing import send, win
from tests.harness.visitors import Visitor


@pytest.fixture
def challenge(owner):
    """The id of the owner's challenge, made from a win."""
    owner.deal(deal=1, autoplay=False)
    win(owner)
    return send(owner)


@pytest.fixture
def member(django_user_model):
    """Makes a signed-in visitor with the given name."""
    return lambda name: Visitor(django_user_model.objects.create_user(name))
