"""Requests from another tab, sent before a login, a logout or a deletion had its answer."""

import copy
from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from eightoff_site.accounts.models import User
from games.core.sessions import HANDOVER
from games.models import Game, Player
from tests.accounts.forms import log_in, log_out, name_of, sign_up
from tests.daily.contest import store_deal
from tests.harness.interrupting import every_point
from tests.harness.visitors import PASSWORD, Visitor, refusal

NEW = {"password1": "quite another phrase", "password2": "quite another phrase"}
CHANGES = {
    "login": lambda visitor: log_in(visitor, "owner"),
    "sign-up": lambda visitor: sign_up(visitor, "ada"),
    "logout": log_out,
    "new password": lambda visitor: visitor.client.post(
        "/accounts/password/change/", {"oldpassword": PASSWORD, **NEW}
    ),
}


def other_tab(visitor):
    """It keeps the cookies as they are now."""
    tab = Visitor()
    tab.client.cookies = copy.deepcopy(visitor.client.cookies)
    tab.client.raise_request_exception = False
    return tab


@pytest.mark.parametrize("change", CHANGES)
def test_no_answer_to_the_old_cookie_undoes_the_change(owner, guest, change):
    visitor = guest if change in ("login", "sign-up") else owner
    visitor.get("/")
    game = f"/api/games/{visitor.deal(deal=1)['id']}"
    tab = other_tab(visitor)
    assert CHANGES[change](visitor).status_code == 302
    players = Player.objects.count()
    for path in "/api/ladder", "/", "/history", f"{game}/line":
        assert not tab.get(path).cookies
    for path, data in [
        (f"{game}/commands", {"type": "presence", "visible": True}),
        ("/api/spare-deals", {}),
        ("/api/games", {}),
        ("/api/preferences", {"sound": True}),
    ]:
        answer = tab.post(path, data)
        assert (refusal(answer), answer.cookies) == ((503, "unavailable"), {})
    assert set(tab.client.post("/ladder/start").cookies) == {"messages"}
    assert Player.objects.count() == players


def test_a_browser_that_never_got_its_new_cookie_can_soon_play_again(owner, guest, time_machine):
    guest.deal(deal=1)
    log_in(other_tab(guest), "owner")
    time_machine.move_to(timezone.now() + HANDOVER + timedelta(seconds=1))
    guest.deal(deal=2)
    assert (name_of(guest), guest.state()["deal"]) == (None, 2)


def test_a_session_that_another_device_ended_can_play_at_once(owner):
    phone = Visitor()
    log_in(phone, "owner")
    CHANGES["new password"](owner)
    phone.deal(deal=1)
    assert (name_of(phone), phone.client.cookies["account"].value) == (None, "")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("overtaken", ["deal", "login"])
def test_a_deal_and_a_login_in_any_order_keep_every_game(owner, overtaken):
    owner.deal(deal=2)
    for _number, point in every_point():
        guest = Visitor()
        guest.deal(deal=1)
        tab = other_tab(guest)
        requests = partial(tab.post, "/api/games", {"deal": 3}), partial(log_in, guest, "owner")
        dealt, _ = run_both(point, *requests, first_is_overtaken=overtaken == "deal")
        assert dealt.status_code in (200, 503)
        assert "sessionid" not in dealt.cookies
        assert name_of(guest) == "owner"
        assert not Game.objects.filter(player__user=None).exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("overtaken", ["deal", "deletion"])
@pytest.mark.parametrize("order", [{"deal": 3}, {"ladder": True}, {"daily": None}], ids=str)
def test_a_deal_and_a_deletion_in_any_order_are_both_answered(order, overtaken):
    if "daily" in order:
        order = {"daily": str(store_deal(timezone.localdate()).date)}
    for number, point in every_point():
        owner = Visitor(User.objects.create_user(f"ada{number:03}x", password=PASSWORD))
        replaced = {"replaces": owner.deal(deal=1)["id"]}
        player, tab = Game.objects.get(id=replaced["replaces"]).player, other_tab(owner)
        dealt, deleted = run_both(
            point,
            partial(tab.post, "/api/games", order | replaced),
            partial(owner.client.post, "/accounts/delete/", {"password": PASSWORD}),
            first_is_overtaken=overtaken == "deal",
        )
        assert (dealt.status_code in (200, 503), deleted.status_code) == (True, 302), number
        assert not User.objects.exists()
        assert not Player.objects.filter(pk=player.pk).exists()


def run_both(point, first, second, *, first_is_overtaken):
    """Returns their answers in the order given."""
    slow, quick = (first, second) if first_is_overtaken else (second, first)
    with point.overtaken_by(quick) as answers:
        slow_answer = slow()
    quick_answer = answers[0] if answers else quick()
    return (slow_answer, quick_answer) if first_is_overtaken else (quick_answer, slow_answer)
