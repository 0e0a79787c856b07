"""A ban ends an account's sessions for good, and nobody else's."""

import pytest
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from eightoff_site.accounts.models import User
from games.core.sockets import watchdog
from tests.accounts.forms import filled_in, name_of, send
from tests.harness.visitors import PASSWORD, Visitor
from tests.moderation.conftest import act, resigned
from tests.moderation.forms import OpenForm


def with_the_buttons(staff, player):
    for action in "ban", "unban":
        act(staff, f"games/player/{player.pk}/{action}")


def in_edit_account(staff, player):
    for is_active in [], "on":
        OpenForm(staff, f"/admin/accounts/user/{player.user_id}/change/").send(is_active=is_active)


@pytest.mark.parametrize("ban_and_lift", [with_the_buttons, in_edit_account])
def test_lifting_a_ban_brings_back_no_session_or_socket(staff, owner, stranger, ban_and_lift):
    player = resigned(owner).player
    for _ in range(2):
        theirs, other = (
            watchdog.credentials_of(visitor.get("/").wsgi_request) for visitor in (owner, stranger)
        )
        ban_and_lift(staff, player)
        assert watchdog._lapsed({theirs, other}) == {theirs}
        assert (name_of(owner), name_of(stranger)) == (None, "stranger")
        form = filled_in(owner, "/accounts/login/", login="owner", password=PASSWORD)
        send(owner.client.cookies, "/accounts/login/", form)
        assert name_of(owner) == "owner"


def test_a_new_secret_key_keeps_only_the_sessions_since_a_ban(staff, owner, settings):
    with_the_buttons(staff, resigned(owner).player)
    since = Visitor(User.objects.get(username="owner"))
    settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "another" * 8
    assert (name_of(owner), name_of(since)) == (None, "owner")


def test_changing_a_password_does_not_lift_a_ban_that_lands_meanwhile(owner, monkeypatch):
    def ban_while_hashing(user, password):
        User.objects.update(is_active=False)
        AbstractBaseUser.set_password(user, password)

    monkeypatch.setattr(User, "set_password", ban_while_hashing)
    new = dict.fromkeys(["password1", "password2"], "quite another phrase")
    owner.client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    user = User.objects.get()
    assert user.check_password(new["password1"]) and not user.is_active


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_an_upgrade_ends_the_sessions_of_the_banned_alone(owner, stranger):
    for user in User.objects.all():  # these sessions are as a release stored them
        assert user.get_session_auth_hash() == AbstractBaseUser.get_session_auth_hash(user)
    User.objects.filter(username="owner").update(is_active=False)
    try:
        MigrationExecutor(connection).migrate([("accounts", "0002_names_and_invitations")])
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    User.objects.update(is_active=True)
    assert (name_of(owner), name_of(stranger)) == (None, "stranger")
