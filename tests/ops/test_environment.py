"""Each setting means what it says, or is refused with a hint."""

import re
import runpy
import socket
from pathlib import Path

import pytest
from django.core.cache import CacheHandler
from django.core.exceptions import ImproperlyConfigured

from eightoff_site.ops import server
from tests.harness.services import Redis, require
from tests.harness.site import ROOT


@pytest.fixture
def configure(monkeypatch, tmp_path):
    """The site's settings under these variables."""

    def load(**variables):
        for name, value in {"EIGHTOFF_DATA_DIR": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(ROOT / "eightoff_site/settings.py")

    return load


@pytest.mark.parametrize(
    ("name", "value", "hint"),
    [
        ("DATABASE_URL", "sqlite://site.db", "sqlite:///site.db"),
        ("DATABASE_URL", "sqlite://data/site.db", "sqlite:///site.db"),
        ("DATABASE_URL", "sqlite:site.db", "sqlite:///site.db"),
        ("DATABASE_URL", "sqlite://", "must name a file"),
        ("DATABASE_URL", "sqlite:///:memory:", "must name a file"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost", "database’s name"),
        ("DATABASE_URL", "postgres://me:12/hunter2@localhost/site", "%2F"),
        ("REDIS_URL", "redis://:hunter2#1@localhost", "%23"),
        ("REDIS_URL", "redis://:1#hunter2@localhost", "%23"),
        ("EMAIL_URL", "smtps://me:hunter2@localhost:587", "smtp+tls://"),
        ("EMAIL_URL", "smtp+tls://me:hunter2@localhost:465", "smtps://"),
        ("EMAIL_URL", "smtp://", "must name"),
        ("EIGHTOFF_WITHOUT", "races,leader", "“leader”, which is no feature"),
        ("EIGHTOFF_COOKIE_PREFIX", "my site", "letters"),
        ("EIGHTOFF_COOKIE_PREFIX", "__Host-", "letters"),
        ("EIGHTOFF_HSTS_PRELOAD", "on", "EIGHTOFF_HSTS_SUBDOMAINS"),
    ],
)
def test_a_value_that_would_be_misread_is_refused(configure, name, value, hint):
    with pytest.raises(ImproperlyConfigured, match=f"(?s){name}.*{re.escape(hint)}") as refusal:
        configure(**{name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("file", ["site.db", "/var/lib/me@home/site.db"])
def test_a_sqlite_address_names_its_file(configure, file):
    assert configure(DATABASE_URL=f"sqlite:///{file}")["DATABASES"]["default"]["NAME"] == Path(file)


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtps", 465)])
def test_each_kind_of_mail_has_its_usual_port(configure, scheme, port):
    assert configure(EMAIL_URL=f"{scheme}://localhost")["EMAIL_PORT"] == port


@pytest.mark.parametrize(
    ("choices", "covered"),
    [
        ([], (False, False)),
        (["SUBDOMAINS"], (True, False)),
        (["SUBDOMAINS", "PRELOAD"], (True, True)),
    ],
)
def test_hsts_covers_one_host_unless_more_is_chosen(configure, choices, covered):
    chosen = {f"EIGHTOFF_HSTS_{choice}": "on" for choice in choices}
    site = configure(EIGHTOFF_URL="https://example.org", **chosen)
    assert (site["SECURE_HSTS_INCLUDE_SUBDOMAINS"], site["SECURE_HSTS_PRELOAD"]) == covered


def test_a_redis_password_may_hold_commas_and_semicolons(configure):
    require("redis-server")
    from redis import Redis as Client

    with Redis() as redis, Client(port=redis.port, host="127.0.0.1") as client:
        client.config_set("requirepass", "a,b;c")
        url = redis.url.replace("//", "//:a,b;c@")
        CacheHandler(configure(REDIS_URL=url)["CACHES"])["default"].set("key", 1)
        assert client.keys() == [b":1:key"]


def test_the_caches_of_all_requests_share_their_connections_to_redis(configure):
    require("redis-server")
    from redis import Redis as Client

    with Redis() as redis, Client(port=redis.port, host="127.0.0.1") as client:
        caches = configure(REDIS_URL=redis.url)["CACHES"]
        before = client.info()["total_connections_received"]
        for number in range(5):
            CacheHandler(caches)["default"].set("key", number)
        assert client.info()["total_connections_received"] == before + 1


@pytest.mark.parametrize("address", ["127.0.0.1", "::1"])
def test_listening_on_every_ipv6_address_takes_ipv4_too(address):
    with server.listen("::", 0) as listener:
        socket.create_connection((address, listener.getsockname()[1])).close()
        peer, _ = listener.accept()
        with peer:
            assert peer.getpeername()[0].endswith(address)


def test_only_a_prefix_or_a_demo_changes_the_names_of_cookies(configure):
    usual = configure()
    names = {"sessionid", "csrftoken", "messages", "account", "django_language"}
    assert set(usual["COOKIE_NAMES"].values()) == names
    usual["DEMO_MARK"].write_text("demo1")
    demo = configure()
    assert (demo["SESSION_COOKIE_NAME"], demo["CSRF_COOKIE_NAME"]) == (
        "demo1_sessionid",
        "csrftoken",
    )
    assert configure(EIGHTOFF_COOKIE_PREFIX="two")["SESSION_COOKIE_NAME"] == "two_sessionid"
