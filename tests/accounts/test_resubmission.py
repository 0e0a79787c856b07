"""Forms that are sent twice. The browser shows only the second answer."""

import copy
import secrets
import socket

import pytest
from django.utils import timezone

from eightoff_site.accounts.models import User
from games.engine import deal, format_board
from games.models import Game
from tests.accounts.forms import URLENCODED, filled_in, log_in, log_out, name_of, send, sign_up
from tests.accounts.mailbox import link_in
from tests.daily.contest import store_deal
from tests.harness.site import eventually
from tests.harness.visitors import PASSWORD, RemoteVisitor, Visitor

SIGN_UP = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
NEW = {"password1": "quite another phrase", "password2": "quite another phrase"}


@pytest.fixture(params=["before the first answer", "after its cookies"])
def double_click(request):
    """Returns the page that the player ends on."""

    def click_twice(visitor, path, page=None, **fields):
        form, cookies = filled_in(visitor, page or path, **fields), visitor.client.cookies
        lost = request.param == "before the first answer"
        first = send(copy.deepcopy(cookies) if lost else cookies, path, form)
        second = send(cookies, path, form)
        assert (second.status_code, second.get("Location")) == (302, first.url)
        return visitor.get(second.url, follow=True).text

    return click_twice


@pytest.fixture
def moved(guest):
    guest.deal(deal=1)
    return guest.play("8e")


def test_signing_up_keeps_the_guests_games(guest, moved, double_click):
    page = double_click(guest, "/accounts/signup/", **SIGN_UP)
    assert page.count("The game you played here is now in your account.") == 1
    assert (name_of(guest), guest.state()["id"]) == ("ada", moved["id"])


def test_logging_in_keeps_the_guests_games(owner, guest, moved, double_click):
    double_click(guest, "/accounts/login/", login="owner", password=PASSWORD)
    assert (name_of(guest), guest.state()["id"]) == ("owner", moved["id"])


def test_logging_out(owner, double_click):
    assert "You are logged out." in double_click(owner, "/accounts/logout/")
    assert name_of(owner) is None


def test_changing_the_password_keeps_this_device_logged_in(owner, double_click):
    page = double_click(owner, "/accounts/password/change/", oldpassword=PASSWORD, **NEW)
    assert "Your password is changed." in page
    assert name_of(owner) == "owner"


def test_a_reset_logs_in(guest, settings, mailoutbox, double_click):
    settings.CAN_SEND_MAIL = True
    sign_up(Visitor(), "ada", email="ada@example.org")
    double_click(guest, "/accounts/password/reset/", email="ada@example.org")
    double_click(guest, guest.get(link_in(mailoutbox[0].body)).url, **NEW)
    assert name_of(guest) == "ada"


def test_deleting_the_account_says_so(owner, double_click):
    page = double_click(owner, "/accounts/delete/", password=PASSWORD)
    assert "Your account and its games are deleted." in page
    assert not User.objects.exists()


def test_start_deals_one_attempt(owner, double_click):
    double_click(owner, f"/daily/{store_deal(timezone.localdate())}/start", "/daily")
    assert Game.objects.get().ranked


def test_deal_again_deals_one_game(guest, double_click):
    guest.deal(board=format_board(deal(1)))
    guest.play("8e")
    double_click(guest, f"/history/{guest.do('resign')['id']}/again", "/history")
    assert Game.objects.open().count() == 1


def test_start_may_be_meant_again(guest):
    path = f"/daily/{store_deal(timezone.localdate())}/start"
    form = filled_in(guest, "/daily")
    first = send(guest.client.cookies, path, form).url
    guest.game = guest.get(f"/api{first}").json()["game"]
    guest.do("resign")
    assert send(guest.client.cookies, path, form).url != first


@pytest.mark.parametrize("cookie", ["csrftoken", "sessionid"])
def test_an_answer_is_repeated_only_to_its_own_browser(guest, moved, cookie):
    form, other = filled_in(guest, "/accounts/signup/", **SIGN_UP), Visitor()
    other.client.cookies = copy.deepcopy(guest.client.cookies)
    other.client.cookies[cookie] = "a" * 32
    send(guest.client.cookies, "/accounts/signup/", form)
    send(other.client.cookies, "/accounts/signup/", form)
    assert (name_of(guest), name_of(other)) == ("ada", None)


def test_a_repeat_does_not_bring_back_a_session_that_has_ended(owner, guest):
    form = filled_in(guest, "/accounts/login/", login="owner", password=PASSWORD)
    before = copy.deepcopy(guest.client.cookies)
    send(guest.client.cookies, "/accounts/login/", form)
    log_out(guest)
    guest.client.cookies = before
    send(before, "/accounts/login/", form)
    assert name_of(guest) is None
    assert log_in(guest, "owner").status_code == 302


def test_a_real_server_finishes_a_form_whose_browser_hangs_up(site):
    visitor, name, path = RemoteVisitor(site), f"u{secrets.token_hex(6)}", "/accounts/signup/"
    visitor.deal(deal=1)
    game = visitor.play("8e")
    form = filled_in(visitor, path, **SIGN_UP | {"username": name})
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{site.port}\r\nCookie: {visitor.cookie}\r\n"
    head += f"Content-Type: {URLENCODED}\r\nContent-Length: {len(form)}\r\n"
    with socket.create_connection(("127.0.0.1", site.port)) as first:
        first.sendall(f"{head}\r\n{form}".encode())
        RemoteVisitor(site)  # by the time it has a page, the server has read the form
    onlooker = RemoteVisitor(site)
    onlooker.client.cookies = visitor.client.cookies
    eventually(lambda: onlooker.get(f"/api/games/{game['id']}").status_code == 404)
    second = visitor.client.post(path, content=form, headers={"Content-Type": URLENCODED})
    assert second.status_code == 302
    assert name in visitor.get("/accounts/").text
    assert visitor.state()["id"] == game["id"]
