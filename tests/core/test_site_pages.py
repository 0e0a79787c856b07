import re
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from tests.harness.site import ROOT


def static_file(url):
    return Path(finders.find(url.removeprefix("/static/")))


def test_the_rules_are_open_to_a_guest(guest):
    page = guest.get("/rules")
    assert "How to play Eight Off" in page.text
    assert '<a href="/rules" aria-current="page">' in page.text


def test_the_header_offers_what_suits_the_visitor(guest, owner, staff):
    def links(visitor):
        return set(re.findall(r'href="(/(?:admin|accounts)/[^"]*)"', visitor.get("/rules").text))

    assert links(guest) == {"/accounts/login/"}
    assert links(owner) == {"/accounts/"}
    assert links(staff) == {"/accounts/", "/admin/"}


def test_the_daily_mark_differs_in_shape_and_words_for_each_status():
    statuses = ["new", "playing", "won", "lost"]
    marks = [render_to_string("daily/mark.html", {"status": s}) for s in statuses]
    shapes = [tuple(re.findall(r"svg#(\w+)", mark)) for mark in marks]
    assert (len(set(shapes)), shapes[0]) == (4, ())  # a dot would say that something waits
    assert len({re.search(r"\((.+)\)", mark)[1] for mark in marks}) == 4


def test_the_theme_and_deck_are_in_the_page_before_any_script_runs(guest):
    assert 'data-theme="auto" data-deck="two"' in guest.get("/rules").text
    guest.post("/api/preferences", {"theme": "dark", "deck": "four"})
    assert 'data-theme="dark" data-deck="four"' in guest.get("/rules").text


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "429", "500", "503"])
def test_an_error_page_needs_no_request_and_no_database(name):
    page = render_to_string(f"{name}.html")
    assert re.search(r"<h1>\w.+</h1>", page)
    assert "Back to the table" in page


def test_an_unknown_address_gets_the_styled_page(guest):
    page = guest.get("/no-such-page")
    assert page.status_code == 404
    assert "That card is not in the deck" in page.text


def test_the_manifest_has_icons_of_the_sizes_that_it_claims(client, db):
    response = client.get("/manifest.webmanifest")
    assert response["Content-Type"] == "application/manifest+json"
    icons = response.json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        width, height = struct.unpack(">II", static_file(icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_the_old_favicon_address_leads_to_an_image(client):
    assert static_file(client.get("/favicon.ico").url).read_bytes().startswith(b"\x89PNG")


def test_crawlers_are_kept_from_the_endless_deals(client):
    assert "Disallow: /deal/" in client.get("/robots.txt").text.splitlines()


def test_every_icon_that_is_asked_for_is_drawn():
    drawn = set(re.findall(r'id="([\w-]+)"', (ROOT / "static/img/icons.svg").read_text()))
    sources = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "static/js").rglob("*.js")]
    asking = re.compile(r'(?:icon\.html" with name=|\bicon=|\bicon\()"([\w-]+)"')
    asked = {name for source in sources for name in asking.findall(source.read_text())}
    assert "menu" in asked
    assert asked <= drawn


def test_a_missing_page_gives_its_reason_when_there_is_one():
    assert "No such &lt;deal&gt;" in render_to_string("404.html", {"reason": "No such <deal>"})
