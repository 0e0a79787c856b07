"""A login or a sign-up that is cut short at any point loses nothing. Trying again finishes it."""

import copy
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache

from eightoff_site.accounts.models import Invitation, User
from games.models import Game, SiteSettings
from tests.accounts.forms import filled_in, name_of, send
from tests.harness.interrupting import every_point
from tests.harness.site import eventually
from tests.harness.visitors import PASSWORD, RemoteVisitor, Visitor


def guest_with_a_game():
    guest = Visitor()
    guest.deal(deal=1)
    guest.play("8e")
    return guest


def signing_up(guest, name, password=PASSWORD):
    fields = {"username": name, "password1": password, "password2": password}
    return "/accounts/signup/", filled_in(guest, "/accounts/signup/", **fields)


def logging_in(guest, name):
    account = Visitor(User.objects.create_user(name, password=PASSWORD))
    account.deal(deal=2)
    return "/accounts/login/", filled_in(guest, "/accounts/login/", login=name, password=PASSWORD)


def taking_the_last_place(guest, name):
    SiteSettings.objects.update_or_create(pk=1, defaults={"by_invitation": True})
    guest.get(Invitation.objects.create(note=name).get_absolute_url())
    return signing_up(guest, name)


@pytest.mark.parametrize("reply", ["lost", "received"])
@pytest.mark.parametrize("entering", [logging_in, signing_up, taking_the_last_place])
def test_trying_again_brings_the_games(transactional_db, entering, reply):
    for number, point in every_point():
        guest, name = guest_with_a_game(), f"ada{number:03}x"
        path, form = entering(guest, name)
        cookies = guest.client.cookies
        with point.cut():
            first = send(copy.deepcopy(cookies) if reply == "lost" else cookies, path, form)
        assert first.status_code == (503 if point.is_reached else 302)
        cache.clear()  # as by a restart
        if Game.objects.get(id=guest.game["id"]).player.is_guest:
            assert guest.state()["moves"] == 1
        if name_of(guest) is None:
            assert send(cookies, path, form).status_code == 302, number
        assert (name_of(guest), guest.state()["moves"]) == (name, 1)
        assert not Invitation.objects.filter(places__gt=0).exists()


def test_only_the_same_browser_with_the_same_password_repeats_a_sign_up(db):
    guest, other = guest_with_a_game(), Visitor()
    path, form = signing_up(guest, "ada")
    send(copy.deepcopy(guest.client.cookies), path, form)
    cache.clear()
    for visitor, password in (other, PASSWORD), (guest, "quite another phrase"):
        page = send(visitor.client.cookies, *signing_up(visitor, "ada", password)).text
        assert "That username is taken." in page
        assert name_of(visitor) is None


@pytest.mark.skipif(not os.environ.get("TEST_REDIS_URL"), reason="Needs PostgreSQL and Redis.")
def test_the_lock_of_a_server_that_died_in_a_login_is_soon_free(own_site):
    import psycopg
    import redis

    shared, guest = redis.Redis.from_url(own_site.env["REDIS_URL"]), RemoteVisitor(own_site)
    own_site.shell(f"User.objects.create_user('ada', password={PASSWORD!r})")
    guest.deal(deal=1)
    guest.play("8e")
    form = {"login": "ada", "password": PASSWORD}
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with psycopg.connect(own_site.env["DATABASE_URL"]) as database, ThreadPoolExecutor() as pool:
        database.execute("SELECT 1 FROM games_player FOR UPDATE")  # the merge waits for this
        pool.submit(guest.submit, "/accounts/login/", **form)
        eventually(lambda: database.execute(waiting).fetchone())
        lock = eventually(lambda: shared.keys("*form:*:lock"))[0]
        own_site.kill()
    assert shared.ttl(lock) <= 2
    own_site.start()
    assert guest.submit("/accounts/login/", **form).status_code == 302
    assert guest.state()["moves"] == 1
