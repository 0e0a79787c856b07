"""A real site, with stored games of every kind, runs without any one feature or without all."""

import gzip
import json
import re
from html import unescape
from importlib import import_module
from urllib.parse import urlsplit

import pytest
from django.urls import Resolver404, resolve
from websockets.exceptions import InvalidStatus

from games.feature_list import FEATURES
from tests.harness.site import ROOT, Site
from tests.harness.visitors import RemoteVisitor, refusal
from tests.releases.moment import program_at

RELEASE = ROOT / "tests/releases/1.1.0"
SEEN = json.loads((RELEASE / "seen.json").read_text())
PAGES = {
    "daily": "/daily",
    "puzzles": "/puzzles",
    "lessons": "/learn",
    "coach": "/coach",
    "challenges": "/challenges",
    "races": "/races",
    "ladder": "/ladder",
    "clubs": "/clubs",
    "tournaments": "/tournaments",
    "profiles": "/players/test-account",
}
ORDERS = {
    "daily": {"daily": SEEN["at"][:10]},
    "puzzles": {"puzzle": "next"},
    "challenges": {"challenge": "a" * 16},
    "ladder": {"ladder": True},
    "tournaments": {"tournament": "a" * 16},
}
SOCKETS = {"daily": "/ws/daily/standings", "races": "/ws/races", "ladder": "/ws/ladder"}


@pytest.fixture(scope="module")
def stored_site(tmp_path_factory):
    """Its account is a superuser, so that its links lead through the admin too."""
    site = Site(program=program_at(SEEN["at"]), DATABASE_URL="", REDIS_URL="")
    stored = gzip.decompress((RELEASE / "site.sqlite3.gz").read_bytes())
    (site.data / "eightoff.sqlite3").write_bytes(stored)
    with site:
        site.shell("User.objects.named('test-account').update(is_staff=True, is_superuser=True)")
        yield site, export_of(account_on(site))


def account_on(site):
    visitor = RemoteVisitor(site)
    visitor.client.cookies.set("sessionid", SEEN["account"]["session"])
    return visitor


def export_of(visitor):
    """The ids of its games, and the keys that features add."""
    export = visitor.get("/history/export.json").json()
    return {game["id"] for game in export["games"]}, set(export)


def follow_links(visitor, starts):
    """Opens one page of each route that the links lead to, and returns every link's route."""
    waiting, opened, linked = list(starts), set(), set()
    while waiting:
        address = waiting.pop()
        response = visitor.get(address)
        assert response.status_code in (200, 302, 403), address  # 403: an open contest's review
        for link in map(unescape, re.findall(r'(?:href|action)="(/[^"]*)"', response.text)):
            try:
                route = resolve(urlsplit(link).path).route
            except Resolver404:
                assert link.startswith("/static/"), f"{address} links to {link}"
                continue
            linked.add(route)
            if route not in opened and f'action="{link}"' not in response.text:
                opened.add(route)
                waiting += [] if re.search("export|backup|puzzles", link) else [link]
    return linked


def routes_of(name):
    return {str(url.pattern) for url in import_module(f"games.{name}.feature").feature.urls}


@pytest.mark.parametrize("without", [*([name] for name in FEATURES), FEATURES], ids=",".join)
def test_a_feature_that_is_off_has_no_pages_links_or_new_games(stored_site, without):
    site, (games, keys) = stored_site
    site.kill()
    site.env["EIGHTOFF_WITHOUT"] = ", ".join(without)
    visitor = account_on(site.start())

    exported, exported_keys = export_of(visitor)
    assert (exported >= games, exported_keys >= keys) == (True, True)
    history = visitor.get("/history").text
    assert sum(game in history for game in games) == len(games)
    linked = follow_links(visitor, ["/", *(f"/games/{game}" for game in games)])
    for name in FEATURES:
        assert bool(linked & routes_of(name)) == (name not in without), name
    document = visitor.get("/api/openapi.json").json()
    described = {one["tags"][0] for path in document["paths"].values() for one in path.values()}
    with_an_api = {name for name in FEATURES if any(r.startswith("api/") for r in routes_of(name))}
    assert described & {*FEATURES} == with_an_api - {*without}
    order = document["components"]["schemas"]["DealOrder"]["properties"]
    assert {name for name, keys in ORDERS.items() if keys.keys() <= order.keys()} == (
        ORDERS.keys() - without
    )
    for name in without:
        assert visitor.get(PAGES[name]).status_code == 404
        if name in ORDERS:
            answer = visitor.post("/api/games", ORDERS[name])
            assert (refusal(answer), "switched off" in answer.text) == ((404, "not_found"), True)
        if name in SOCKETS:
            with pytest.raises(InvalidStatus), visitor.connect(SOCKETS[name]):
                pass
    if "ladder" in without:  # the account has a rung open, and New game would never end it
        assert '"kind": "ladder"' not in visitor.get("/").text
    assert visitor.deal(deal=1)["kind"] == "ordinary"
    visitor.do("resign")  # which drops it, so that history stays on one page
    assert "Traceback" not in site.log
