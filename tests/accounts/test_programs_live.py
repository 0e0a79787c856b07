"""Tokens on a real server: its sockets, and the example bot."""

import json
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.accounts.programs import bearer, make_token, revoke_address
from tests.accounts.test_sockets import NEW, SESSION_ENDED, closing_code
from tests.harness.site import ROOT
from tests.harness.visitors import PASSWORD, ask, command, receive, signed_up


def socket_of(visitor, secret, origin=None, **headers):
    address = f"{visitor.url.replace('http', 'ws', 1)}/ws/games/{visitor.game['id']}"
    headers |= bearer(secret)
    return connect(address, additional_headers=headers, origin=origin, proxy=None, open_timeout=60)


def refused_with(*arguments, **headers):
    with pytest.raises(InvalidStatus) as refused, socket_of(*arguments, **headers):
        pass
    return refused.value.response.status_code


def test_a_socket_plays_or_watches_until_its_token_ends(site):
    owner, logged = signed_up(site), len(site.log)
    game = owner.deal(deal=1)
    plays, reads = make_token(owner), make_token(owner, "Reader", "read")
    with socket_of(owner, plays) as player, socket_of(owner, reads) as reader:
        refused = ask(reader, command(game, "move", move="8e"))["error"]
        assert refused["code"] == "forbidden" and "can only read" in refused["message"]
        assert ask(player, command(game, "move", move="8e"))["error"] is None
        assert receive(reader)["game"]["moves"] == 1
        reader.send(json.dumps({"type": "presence", "visible": False}))
        assert receive(reader)["game"]["clock_running"]

        owner.submit(revoke_address(owner.get("/accounts/tokens/")))
        assert closing_code(player) == SESSION_ENDED
        assert ask(reader, command(game, "undo"))["game"]["moves"] == 1

        owner.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)
        assert closing_code(reader) == SESSION_ENDED
    assert refused_with(owner, reads) == refused_with(owner, "wrong") == 401
    assert "ERROR" not in site.log[logged:]


def test_a_ban_closes_a_tokens_socket(site):
    owner = signed_up(site)
    owner.deal(deal=1)
    name, secret = owner.get("/api/me").json()["name"], make_token(owner)
    with socket_of(owner, secret) as socket:
        receive(socket)
        site.shell(f"User.objects.filter(username={name!r}).update(is_active=False)")
        assert closing_code(socket) == SESSION_ENDED
    assert refused_with(owner, secret) == 401


def test_only_a_token_of_ours_does_without_an_origin_and_then_no_cookie_counts(site):
    owner, stranger = signed_up(site), signed_up(site)
    owner.deal(deal=1)
    assert refused_with(owner, make_token(stranger), Cookie=owner.cookie) == 403
    assert refused_with(owner, "a-proxys-own", Cookie=owner.cookie) == 403
    with socket_of(owner, "a-proxys-own", site.url, Cookie=owner.cookie) as socket:
        assert receive(socket)["game"]["id"] == owner.game["id"]


@pytest.mark.waits
def test_the_example_bot_wins_a_deal_and_races_a_computer(site):
    owner = signed_up(site)
    name = owner.get("/api/me").json()["name"]
    secret = site.run("token", name).stdout.strip()
    done = subprocess.run(
        [sys.executable, ROOT / "examples/bot.py", site.url],
        env=site.env | {"EIGHTOFF_TOKEN": secret, "no_proxy": "*"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-2:] == [f"1. {name}", "2. Computer 3"]
    assert owner.get("/api/stats").json()["won"] == 2
