"""New game deals what was asked for, once, and ends no game without the player's word."""

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.table import Table
from tests.browser.test_play_offline import kept
from tests.harness.site import eventually


class LateReplies:
    """The server deals at once, and the page hears of it when the test says so."""

    def __init__(self, page):
        self.page, self.held = page, []
        page.route("**/api/games", lambda route: self.held.append((route, route.fetch())))

    def wait(self, milliseconds):
        eventually(lambda: self.page.evaluate("1") and self.held)
        self.page.clock.fast_forward(milliseconds)

    def arrive(self):
        route, reply = self.held.pop()
        route.fulfill(response=reply)
        return reply.json()["game"]["id"]


@pytest.fixture
def table(page, site):
    """A game with a move, and five deals in hand under the usual options."""
    page.clock.install()
    table = Table.open(page, site).play("4e").settle()
    page.clock.fast_forward(2000)
    eventually(lambda: len(kept(page, "spare:")) == 5)
    return table


def history(page, site):
    games = page.context.request.get(f"{site.url}/history/export.json").json()["games"]
    return {game["id"]: game["ending"] for game in games}


def ask_for_a_deal(table, cells="8"):
    table.press("New game")
    table.page.get_by_role("radio", name=cells).check()
    table.page.get_by_role("button", name="Resign and deal").click()


def test_a_late_reply_deals_the_chosen_options(page, site, table):
    old, replies = table.id, LateReplies(page)
    ask_for_a_deal(table, cells="6")
    replies.wait(4500)
    new = replies.arrive()
    expect(page.locator("#table")).not_to_have_attribute("data-game", old)
    assert (table.id, len(table.position["cells"])) == (new, 6)
    expect(page.locator("#toast")).to_be_empty()
    eventually(lambda: history(page, site) == {old: "resigned", new: None})


def test_a_deal_in_hand_that_fits_stands_in_for_a_late_one_which_is_dropped(page, site, table):
    old, replies = table.id, LateReplies(page)
    ask_for_a_deal(table)
    replies.wait(4500)
    expect(page.locator("#table")).not_to_have_attribute("data-game", old)
    expect(page.locator("#toast")).to_be_empty()
    assert replies.arrive() != table.settle().id
    eventually(lambda: history(page, site) == {old: "resigned", table.id: None})


def test_closing_the_dialog_calls_the_deal_off(page, site, table):
    old, replies = table.id, LateReplies(page)
    ask_for_a_deal(table)
    replies.wait(100)
    page.keyboard.press("Escape")
    table.play("4f").settle()
    expect(page.get_by_text("moved on from another device")).to_be_hidden()
    replies.wait(4500)
    replies.arrive()
    eventually(lambda: history(page, site) == {old: None})
    assert (table.id, table.assert_matches_server()["moves"]) == (old, 2)


def test_the_deal_that_was_just_resigned_comes_again_as_practice(page, site):
    table = Table.open(page, site).play("4e")
    table.press("New game")
    page.get_by_label("deal by number").fill("1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    assert table.play("4f").assert_matches_server()["practice"]


def test_new_game_says_that_it_makes_a_loss_final(page, site):
    table = Table.open(page, site, "/deal/16", autoplay=False).play(boards.LOSES_DEAL_16, by="keys")
    expect(page.get_by_role("heading", name="No moves left")).to_be_visible()
    table.press("New game")
    expect(page.locator("#resign-warning")).to_contain_text("loss final", use_inner_text=True)
    expect(page.get_by_role("button", name="Resign and deal")).to_be_visible()
    page.keyboard.press("Escape")
    assert table.settle().stored["final"] is False
