"""The cards come with the page, before its scripts: the right cards, or none."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.table import Table
from tests.browser.test_play_offline import play, ready
from tests.browser.tunnel import Tunnel
from tests.harness.site import eventually

_LOOK = """() => [...document.querySelectorAll(".board *")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { color, backgroundColor, visibility } = getComputedStyle(element);
    return [x, y, width, height, color, backgroundColor, visibility];
})"""


class LateScripts:
    """Opens a page whose table's script comes when the test says so."""

    def __init__(self, page, address):
        self.page, self.held = page, []
        page.route("**/play/main.js", lambda route: self.held.append(route))
        page.goto(address, wait_until="commit")
        eventually(lambda: page.evaluate("1") and self.held)
        expect(page.locator("#unrank")).to_be_attached()  # the end of the page

    def arrive(self):
        self.held.pop().continue_()
        return Table(self.page)


@pytest.mark.parametrize(
    ("screen", "path", "preferences"),
    [
        (PHONE | {"locale": "de"}, "/", None),
        (DESKTOP, "/deal/7?cells=5&any_card=1", None),
        (PHONE, "/", {"large_print": True, "left_handed": True, "deck": "four", "cells": 6}),
    ],
)
def test_the_cards_that_are_first_seen_are_played_where_they_lie(
    new_page, site, screen, path, preferences
):
    page = new_page(**screen)
    if preferences:
        Table(page).post(site, "/api/preferences", preferences)
    scripts = LateScripts(page, site.url + path)
    seen, look = Table(page).position, page.evaluate(_LOOK)
    page.evaluate("window.first = [...document.querySelectorAll('[data-card]')]")
    page.evaluate("Element.prototype.animate = () => { throw new Error('A card moved.'); }; 0")
    table = scripts.arrive()
    table.assert_matches_server()
    assert (table.position, page.evaluate(_LOOK)) == (seen, look)
    assert page.evaluate("first.length === 52 && first.every((card) => card.isConnected)")
    if "locale" in screen:
        expect(table.card("KS")).not_to_have_attribute("aria-label", "king of spades")
        expect(page.locator("[data-pile='1']")).to_have_attribute("aria-label", "Spalte 1")


def test_a_tap_before_the_scripts_is_played_once_they_come(page, site):
    scripts = LateScripts(page, f"{site.url}/deal/1")
    Table(page).click("6D")
    Table(page).click("QS", click_count=2)
    expect(page.locator(".held")).to_have_attribute("data-card", "QS")
    stored = scripts.arrive().assert_matches_server()
    assert (stored["moves"], stored["cells"][4]) == (1, "QS")


def test_cards_that_cannot_be_dealt_are_taken_away(page, site):
    scripts = LateScripts(page, site.url)
    expect(page.locator("[data-card]")).to_have_count(52)
    page.route("**/api/**", lambda route: route.abort())
    table = scripts.arrive()
    expect(page.get_by_text("No connection")).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(0)
    page.unroute("**/api/**")
    table.assert_matches_server()


def test_a_game_is_first_seen_as_it_stands_unless_it_is_paused_or_has_waiting_moves(page, site):
    def first_seen():
        page.route("**/play/main.js", lambda route: route.abort())
        page.reload()
        piles = table.piles
        page.unroute("**/play/main.js")
        return piles

    with Tunnel(site) as tunnel:
        table = play(Table.open(page, tunnel), "4e").settle()
        assert table.piles == first_seen()
        page.reload()
        table.settle().page.keyboard.press("p")
        assert first_seen() == {}
        page.reload()
        table.settle().page.keyboard.press("p")
        tunnel.enter()
        play(table, "4f")
        page.route("**/play/main.js", lambda route: route.abort())
        page.goto("about:blank")
        tunnel.leave()
        page.goto(f"{tunnel.url}/deal/1")
        assert table.piles == {}


def test_a_page_that_the_worker_begins_early_is_the_servers_and_a_refusal_gets_through(
    new_page, site
):
    with Tunnel(site) as tunnel:
        page = tunnel.page = new_page(service_workers="allow")
        table = ready(tunnel, theme="dark")
        elsewhere = {"id": "elsewhere", "version": 0, "do": "move", "move": "4e"}
        game = table.id
        page.goto("about:blank")
        table.post(site, f"/api/games/{game}/commands", elsewhere)
        answer = page.goto(tunnel.url)
        assert "default-src 'self'" in answer.headers["content-security-policy"]
        expect(page.locator("link[rel=modulepreload]").first).to_be_attached()
        assert page.evaluate("[document.compatMode, document.documentElement.lang]") == [
            "CSS1Compat",
            "en",
        ]
        assert table.assert_matches_server()["moves"] == 1

        tunnel.rewrite = (b"HTTP/1.1 200 OK", b"HTTP/1.1 403 No")
        with page.expect_response(lambda response: response.status == 403):
            page.goto(tunnel.url, wait_until="commit")
