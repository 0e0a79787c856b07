from datetime import timedelta
from itertools import repeat

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.utils import timezone

from games.core import live
from games.daily.deals import stored
from games.daily.leaderboard import Leaderboard, topic
from games.daily.record import streak_of
from games.models import Game
from games.models.moderation import Action
from games.moderation.actions import Actor
from games.play.erasing import erase_account
from tests.harness.visitors import PASSWORD, Visitor
from tests.moderation.conftest import TODAY, act, listed, resigned

QUEUE = "/admin/games/flag/"
TOMORROW = TODAY + timedelta(days=1)


@pytest.fixture
def flagged(owner, win_daily):
    return win_daily(owner, repeat(0.1))


def leaders():
    return [str(row.name) for row in Leaderboard(TODAY).rows(0, 10)]


def record():
    return list(Action.objects.order_by("id").values_list("admin_name", "kind", "reason"))


def test_clearing_a_flag_keeps_the_result(reviewer, flagged):
    assert len(listed(reviewer, QUEUE)) == 1
    act(reviewer, f"games/game/{flagged.id}/clear")
    assert listed(reviewer, QUEUE) == []
    assert leaders() == ["owner"]
    assert record() == [("reviewer", "clear", "Because.")]
    assert Action.objects.get().at == timezone.now()


def test_a_void_result_counts_nowhere_until_it_is_restored(owner, reviewer, flagged):
    before = owner.get("/api/stats").json()
    act(reviewer, f"games/game/{flagged.id}/void", reason="Played by a <b>program</b>.")
    after = owner.get("/api/stats").json()
    assert (leaders(), before["played"], after["played"]) == ([], 1, 0)
    assert streak_of(flagged.player) == (0, 0)
    for page in ("/history", f"/games/{flagged.id}"):
        assert "Played by a &lt;b&gt;program&lt;/b&gt;." in owner.get(page).text
    assert "<b>program" not in reviewer.get(f"/admin/games/game/{flagged.id}/change/").text

    act(reviewer, f"games/game/{flagged.id}/restore")
    assert (leaders(), owner.get("/api/stats").json()) == (["owner"], before)
    assert streak_of(flagged.player) == (1, 1)
    assert listed(reviewer, QUEUE) == []
    assert [kind for _, kind, _ in record()] == ["void", "restore"]


def test_open_leaderboards_hear_of_it(
    staff, flagged, monkeypatch, django_capture_on_commit_callbacks
):
    heard = []
    monkeypatch.setattr(live, "announce", lambda *topics: heard.extend(topics))
    game, player = f"game/{flagged.id}", f"player/{flagged.player_id}"
    for path in (f"{game}/void", f"{game}/restore", f"{player}/ban", f"{player}/rename"):
        with django_capture_on_commit_callbacks(execute=True):
            act(staff, f"games/{path}", name="other")
        assert topic(TODAY) in heard, path
        heard.clear()


@pytest.mark.parametrize("reason", ["", "  ", "x" * 501, "\0"], ids=len)
def test_nothing_is_done_without_a_usable_reason(owner, staff, reason):
    page = act(staff, f"games/game/{resigned(owner).id}/void", reason=reason)
    assert list(page.context["form"].errors) == ["reason"]
    assert (Game.objects.get().void, record()) == (False, [])


def test_a_get_does_nothing(owner, staff):
    staff.get(f"/admin/games/game/{resigned(owner).id}/void/?reason=Because")
    assert (Game.objects.get().void, record()) == (False, [])


def test_an_action_that_does_not_apply_says_so_and_is_not_recorded(owner, guest, staff):
    game, guests = resigned(owner), resigned(guest)
    act(staff, f"games/game/{game.id}/void")
    staff.deal(deal=1)
    for path, words in {
        f"game/{game.id}/void": "void already",
        f"game/{owner.deal(deal=2)['id']}/void": "no result yet",
        f"game/{guests.id}/restore": "not void",
        f"game/{game.id}/clear": "no flag",
        f"player/{game.player_id}/unban": "not banned",
        f"player/{guests.player_id}/ban": "no account",
        f"player/{guests.player_id}/rename": "no account",
        f"player/{Game.objects.get(id=staff.game['id']).player_id}/ban": "yourself",
        f"dailydeal/{TODAY}/replace": "has opened",
        f"dailydeal/{TODAY}/preview": "has opened",
    }.items():
        assert words in act(staff, f"games/{path}", name="other").text, path
    assert len(record()) == 1


def test_a_ban_logs_the_player_out_and_off_the_leaderboard(owner, staff, flagged):
    act(staff, f"games/player/{flagged.player_id}/ban")
    assert leaders() == []
    assert owner.get(f"/api/games/{flagged.id}").status_code == 404
    assert not owner.client.login(username="owner", password=PASSWORD)
    act(staff, f"games/player/{flagged.player_id}/unban")
    assert leaders() == ["owner"]
    assert [kind for _, kind, _ in record()] == ["ban", "unban"]


def test_a_new_name_follows_the_rules_for_names(staff, stranger, flagged):
    rename = f"games/player/{flagged.player_id}/rename"
    for name in ("STRANGER", "stranger", "owner", "two words", "Guest7", "x" * 31, ""):
        assert list(act(staff, rename, name=name).context["form"].errors) == ["name"], name
    act(staff, rename, name="polite")
    assert leaders() == ["polite"]
    assert Action.objects.get().detail == "owner → polite"


def test_a_renamed_player_logs_in_by_the_old_name_until_another_takes_it(
    owner, staff, django_user_model
):
    def logs_in_as(name, password=PASSWORD):
        client = Visitor().client
        client.post("/accounts/login/", {"login": name, "password": password})
        return get_user(client).get_username()

    act(staff, f"games/player/{resigned(owner).player_id}/rename", name="polite")
    assert (logs_in_as("Owner"), logs_in_as("owner", "wrong")) == ("polite", "")
    django_user_model.objects.create_user("owner", password="another password")
    assert (logs_in_as("owner"), logs_in_as("owner", "another password")) == ("", "owner")


def test_a_coming_daily_is_hidden_until_previewed_and_can_be_replaced(staff):
    daily = f"games/dailydeal/{TOMORROW}"
    assert 'id="solution"' not in staff.get(f"/admin/{daily}/change/").text
    act(staff, f"{daily}/preview")
    first = stored(TOMORROW).deal
    assert staff.get(f"/admin/{daily}/change/").context["deal"] == first
    act(staff, f"{daily}/replace")
    assert staff.get(f"/admin/{daily}/change/").context["deal"] == stored(TOMORROW).deal != first
    assert [kind for _, kind, _ in record()] == ["preview", "replace"]


def test_the_record_cannot_change_and_outlives_those_in_it(reviewer, flagged, django_user_model):
    act(reviewer, f"games/game/{flagged.id}/void")
    for change in (Action.objects.get().save, Action.objects.get().delete):
        with pytest.raises(TypeError):
            change()
    for user in django_user_model.objects.all():
        erase_account(user)
    assert record() == [("reviewer", "void", "Because.")]


def test_djangos_account_forms_ask_why_and_record_it(staff, django_user_model):
    group = Group.objects.get(name="Reviewers")
    passwords = {"password1": PASSWORD, "password2": PASSWORD}

    def only_with_a_reason(path, **fields):
        count = len(record())
        assert "Give a reason." in act(staff, path, **fields, reason="").text
        assert act(staff, path, **fields).status_code == 302
        assert record()[count:] == [
            ("staff", "group" if "group" in path else "account", "Because.")
        ]
        return Action.objects.latest("id").detail

    assert PASSWORD not in only_with_a_reason("accounts/user/add", username="new", **passwords)
    user = django_user_model.objects.get(username="new")
    powers = {"is_active": "on", "is_staff": "on", "groups": group.pk}
    detail = only_with_a_reason(f"accounts/user/{user.pk}/change", username="new", **powers)
    assert detail == "is_staff: False → True; groups: — → Reviewers"
    assert django_user_model.objects.get(pk=user.pk).has_perm("games.judge_game")
    assert only_with_a_reason(f"accounts/user/{user.pk}/password", **passwords) == "password"
    assert only_with_a_reason("auth/group/add", name="Curators") == "Created; name: — → Curators"
    assert "→ —" in only_with_a_reason(f"auth/group/{group.pk}/change", name="Reviewers")


@pytest.mark.django_db(transaction=True)
def test_a_change_whose_record_fails_is_not_made(owner, staff, django_user_model, monkeypatch):
    act(staff, f"games/dailydeal/{TOMORROW}/preview")
    deal, user = stored(TOMORROW).deal, django_user_model.objects.get(username="owner")
    monkeypatch.setattr(Actor, "record", lambda *arguments, **links: 1 / 0)
    for path, fields in {
        f"games/dailydeal/{TOMORROW}/replace": {},
        f"accounts/user/{user.pk}/password": {"password1": PASSWORD, "password2": PASSWORD},
        f"accounts/user/{user.pk}/change": {"username": "renamed"},
    }.items():
        with pytest.raises(ZeroDivisionError):
            act(staff, path, **fields)
    assert stored(TOMORROW).deal == deal
    assert django_user_model.objects.get(username="owner").password == user.password


def test_an_admin_cannot_lock_themselves_out(staff, django_user_model):
    me = django_user_model.objects.get()
    act(staff, f"accounts/user/{me.pk}/change", username="staff", email="me@example.org")
    me.refresh_from_db()
    assert (me.email, me.is_active, me.is_superuser) == ("me@example.org", True, True)


def test_a_form_that_is_sent_twice_acts_once(staff, flagged):
    game, player = f"games/game/{flagged.id}", f"games/player/{flagged.player_id}"
    account = f"accounts/user/{flagged.player.user_id}"
    fields = {"name": "other", "username": "new", "password1": PASSWORD, "password2": PASSWORD}
    paths = (
        *(f"{game}/{action}" for action in ("void", "restore", "void")),
        *(f"{player}/{action}" for action in ("ban", "unban", "rename")),
        *(f"games/dailydeal/{TOMORROW}/replace", f"{account}/password"),
        *("accounts/user/add", "auth/group/add"),
    )
    for done, path in enumerate(paths, 1):
        first, second = (act(staff, path, csrfmiddlewaretoken="one", **fields) for _ in range(2))
        assert (second.url, len(record())) == (first.url, done), path
