import contextlib
import json
from datetime import UTC, datetime

import pytest
from django.test import RequestFactory
from websockets.exceptions import ConnectionClosed

from games.core import limits
from games.core.refusal import Refusal
from games.models import Game
from tests.harness.site import Site, eventually
from tests.harness.visitors import RemoteVisitor, Visitor, receive


@pytest.fixture
def one_moment(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, tzinfo=UTC), tick=False)


def test_a_player_who_deals_too_fast_is_told_to_wait(one_moment, time_machine, guest):
    for _ in range(limits.GAMES_PER_PLAYER.count):
        guest.deal(deal=2)
    refused = guest.post("/api/games", {"deal": 2})
    assert (refused.status_code, refused.json()["error"]["code"]) == (429, "rate_limited")
    Visitor().deal(deal=2)
    time_machine.shift(60)
    guest.deal(deal=2)


@pytest.mark.parametrize("rate", [limits.GAMES_PER_ADDRESS, limits.GUESTS_PER_ADDRESS])
def test_dropping_the_cookie_does_not_escape_the_limit_on_an_address(one_moment, db, rate):
    for _ in range(rate.count):
        rate.charge("127.0.0.1")
    assert Visitor().post("/api/games", {"deal": 2}).status_code == 429
    elsewhere = Visitor()
    elsewhere.client.defaults["REMOTE_ADDR"] = "127.0.0.2"
    elsewhere.deal(deal=2)


@pytest.mark.parametrize("button", ["/history/{id}/again", "/daily/2027-03-01/start"])
def test_a_button_that_deals_is_held_to_the_limit_on_an_address(one_moment, guest, button):
    game = guest.deal(deal=2)
    for _ in range(limits.GAMES_PER_ADDRESS.count - 1):
        limits.GAMES_PER_ADDRESS.charge("127.0.0.1")
    assert "too many requests" in guest.client.post(button.format(**game), follow=True).text
    assert Game.objects.count() == 1


def test_too_many_commands_are_refused_and_change_nothing(one_moment, guest):
    guest.deal(deal=1)
    for _ in range(limits.COMMANDS.count):
        limits.COMMANDS.charge(guest.client.session["guest"])
    assert guest.attempt("move", move="1e")["error"]["code"] == "rate_limited"
    assert guest.game["version"] == 0


def test_a_socket_has_the_same_allowance_afresh_in_each_window(one_moment, time_machine):
    meter = limits.Meter(limits.COMMANDS)
    for _ in range(limits.COMMANDS.count):
        meter.charge()
    with pytest.raises(Refusal, match="rate_limited"):
        meter.charge()
    time_machine.shift(limits.COMMANDS.seconds)
    meter.charge()


@pytest.mark.parametrize(
    ("address", "counted_as"),
    [("2001:db8::1", "2001:db8::/64"), ("::ffff:192.0.2.1", "192.0.2.1"), ("", "unknown")],
)
def test_an_ipv6_subscriber_counts_as_one_address(address, counted_as):
    assert limits.address_of(RequestFactory().get("/", REMOTE_ADDR=address)) == counted_as


@pytest.mark.database
@pytest.mark.slow
def test_one_socket_too_many_is_closed_until_another_leaves():
    def is_served():
        with visitor.connect() as socket, contextlib.suppress(ConnectionClosed):
            return receive(socket)

    with Site(EIGHTOFF_RATE_LIMITS="on") as site, contextlib.ExitStack() as stack:
        visitor = RemoteVisitor(site)
        visitor.deal(deal=1)
        held = [stack.enter_context(visitor.connect()) for _ in range(limits.SOCKETS_PER_PLAYER)]
        with visitor.connect() as extra, pytest.raises(ConnectionClosed, match="4429"):
            receive(extra)
        held[0].close()
        eventually(is_served)


def test_a_client_that_never_reads_is_dropped_and_others_play_on(site):
    visitor = RemoteVisitor(site)
    visitor.deal(deal=1)
    # The reply echoes the id, so a long one fills the buffers sooner.
    frame = json.dumps({"id": "x" * 4000})
    with visitor.connect(max_queue=1, close_timeout=0) as socket, pytest.raises(ConnectionClosed):
        for _ in range(50_000):
            socket.send(frame)
    assert visitor.play("1e")["version"] == 1
