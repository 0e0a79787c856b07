import gc
import os
import sys
from functools import cache

import pytest
from django.core.cache import caches
from hypothesis import HealthCheck, settings

from games import solver
from tests.harness.api_check import checking_every_client
from tests.harness.services import Redis
from tests.harness.site import ROOT, Site
from tests.harness.visitors import PASSWORD, Visitor

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # As the server does. By default, collecting garbage takes a seventh of a test's time.
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)


@pytest.fixture(scope="session", autouse=True)
def _each_deal_is_solved_once():
    """Every test has an empty database, and most deal the same few numbers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "assess", cache(solver.assess))
        yield


@pytest.fixture(scope="session", autouse=True)
def _a_redis_for_each_worker():
    """Sites that shared one would hear each other's nudges and use up each other's limits."""
    if not (os.environ.get("TEST_REDIS_URL") and os.environ.get("PYTEST_XDIST_WORKER")):
        yield
        return
    with Redis() as redis:
        os.environ["TEST_REDIS_URL"] = redis.url
        yield


@pytest.fixture(scope="session", autouse=True)
def api_check():
    with checking_every_client() as checker:
        yield checker


@pytest.fixture(autouse=True)
def _empty_caches():
    for each in caches.all():
        each.clear()


@pytest.fixture
def guest(db):
    return Visitor()


@pytest.fixture
def owner(django_user_model):
    return Visitor(django_user_model.objects.create_user("owner", password=PASSWORD))


@pytest.fixture
def stranger(django_user_model):
    return Visitor(django_user_model.objects.create_user("stranger", password=PASSWORD))


@pytest.fixture
def staff(django_user_model):
    return Visitor(django_user_model.objects.create_superuser("staff", password=PASSWORD))


@pytest.fixture(scope="session")
def site():
    """A real server that tests share, so none may stop it or assume that it is empty."""
    with Site(program=(sys.executable, ROOT / "tests/harness/quick_site.py")) as shared:
        yield shared
        assert "Traceback" not in shared.log, shared.log


@pytest.fixture
def own_site():
    """A real server for one test, which may kill and restart it."""
    with Site() as own:
        yield own
