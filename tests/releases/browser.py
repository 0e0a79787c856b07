"""Plays with no network in a real browser, and keeps what that leaves in the browser."""

from playwright.sync_api import expect, sync_playwright

from tests.browser.network import block_sockets
from tests.browser.table import Table
from tests.browser.test_play_offline import kept, sign_up
from tests.harness import chromium
from tests.harness.site import eventually
from tests.races.racing import winning_moves
from tests.releases.contests import solving


def left_waiting(site, now):
    """Its cookies and storage, and each game's ending and moves once the server has them."""
    with sync_playwright() as playwright:
        context = chromium.launch(playwright).new_context(service_workers="block")
        context.clock.set_system_time(now)
        page = context.new_page()
        block_sockets(page)
        sign_up(page, site, "test-traveller")
        Table(page).settle()
        games = _play_unheard(page, site)
        cookies = {cookie["name"]: cookie["value"] for cookie in context.cookies()}
        return {"cookies": cookies, "storage": page.evaluate("({...localStorage})"), "games": games}


def _play_unheard(page, site):
    """A puzzle's move, a game that is resigned, and a move in a game that is dealt offline."""
    table = Table.open(page, site, "/puzzles/" + solving(site, "shipped_id", 3)).rest()
    puzzle = table.id
    page.route("**/commands", lambda route: route.abort())
    table.play(winning_moves(table.stored)[0], by="keys")

    resigned = Table.open(page, site, "/deal/1").id
    eventually(lambda: len(kept(page, "spare:")) == 5)
    page.context.set_offline(True)
    table.play("1e 2f 3g", by="keys").press("Undo")
    table.press("New game")
    page.locator("#new-game .primary").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", resigned)
    cards = table.position["columns"]
    column = next(number for number, each in enumerate(cards, 1) if not each[-1].startswith("A"))
    table.play(f"{column}e", by="keys")
    return {puzzle: [None, 1], resigned: ["resigned", 2], table.id: [None, 1]}
