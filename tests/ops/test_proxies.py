import sys

import pytest
from django.test import Client

from tests.harness.site import ROOT, Site
from tests.harness.visitors import RemoteVisitor

ONE_LOGIN_AN_ADDRESS = """
from django.conf import settings
settings.ACCOUNT_RATE_LIMITS["login"] = "1/h/ip"
from eightoff_site.cli import main
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize(("named", "believed"), [("", False), ("127.0.0.1", True)])
def test_only_a_named_proxy_may_say_where_a_client_is(named, believed):
    """One login uses up an address's allowance. A proxy that is believed can name another."""
    with Site(
        "--host",
        "::",
        program=(sys.executable, "-c", ONE_LOGIN_AN_ADDRESS),
        PYTHONPATH=str(ROOT),
        EIGHTOFF_RATE_LIMITS="on",
        EIGHTOFF_TRUSTED_PROXIES=named,
        REDIS_URL="",
    ) as site:
        visitor = RemoteVisitor(site)

        def is_limited(address):
            visitor.client.headers["X-Forwarded-For"] = address
            return visitor.submit("/accounts/login/").status_code == 429

        limited = [is_limited(f"192.0.2.{place}") for place in (1, 1, 2)]
        assert limited == [False, True, not believed]
        assert site.log.count("arriving from 127.0.0.1") == (0 if believed else 1)


@pytest.mark.parametrize(
    ("origin", "setting"),
    [
        ("http://den-pc:8080", "EIGHTOFF_URL"),
        ("https://den-pc", "EIGHTOFF_URL"),
        ("null", "Referrer-Policy"),
    ],
)
@pytest.mark.parametrize("path", ["/api/games", "/accounts/login/"])
def test_a_post_that_a_proxy_has_spoilt_names_the_setting(db, path, origin, setting):
    client = Client(enforce_csrf_checks=True, headers={"Host": "den-pc"})
    response = client.post(path, headers={"Origin": origin})
    assert (response.status_code, setting in response.text) == (403, True)
    assert setting not in client.post(path, headers={"Origin": "http://den-pc"}).text


def test_ipv4_players_have_a_limit_each_on_a_server_that_listens_on_ipv6(db, settings):
    """There the system writes their addresses as IPv6 ones, all in one /64."""
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/h/ip"}
    clients = [Client(REMOTE_ADDR=f"::ffff:192.0.2.{place}") for place in (1, 1, 2)]
    assert [client.post("/accounts/login/").status_code for client in clients] == [200, 429, 200]
