"""The solver's help, as the play page gives it."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.table import Table
from tests.harness.reference import FOLDER


@pytest.fixture(autouse=True)
def _solver(site):
    site.wait_for_solver()


def ask_for_the_move(table):
    table.press("Hint")
    expect(table.page.locator(".sought, .marked").first).to_be_attached()
    table.press("Hint")
    expect(table.page.locator(".move-arrow")).to_have_count(1)


def test_a_hint_leaves_with_the_game(page, site):
    table = Table.open(page, site, "/deal/1").play("4e")
    ask_for_the_move(table)
    table.press("More")
    for _ in range(2):
        page.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")
    expect(page.locator("#ending")).to_be_visible()
    expect(page.locator(".move-arrow, .sought, .marked")).to_have_count(0)


def test_one_hint_gives_its_aim_and_then_with_no_network_its_move(page, site):
    table = Table.open(page, site, "/deal/1")
    table.press("Hint")
    toast, arrow = page.locator("#toast"), page.locator(".move-arrow path")
    expect(toast).to_contain_text("Aim for")
    goal = toast.locator("b").inner_text()
    assert page.locator(".sought").get_attribute("data-card")[0] == goal[0]
    expect(arrow).to_have_count(0)

    page.context.set_offline(True)
    table.press("Hint")
    expect(toast).to_contain_text(f"{goal}. 26 moves to win.")
    page.set_viewport_size({"width": 390, "height": 800})
    page.locator('.board[data-arrangement="stacked"]').wait_for()
    box, target = arrow.bounding_box(), page.locator(".marked-target").bounding_box()
    assert box["x"] <= target["x"] + target["width"] / 2 <= box["x"] + box["width"]
    page.context.set_offline(False)
    assert (table.stored["version"], table.stored["assisted"]) == (1, True)

    table.click(page.locator(".card.marked").first.get_attribute("data-card"))
    expect(page.locator(".move-arrow, .sought")).to_have_count(0)


def test_a_hint_is_shown_even_if_its_words_cannot_be_fetched(page, site):
    page.route("**/play/later.js", lambda route: route.abort())
    table = Table.open(page, site, "/deal/1")
    for _ in range(2):
        table.press("Hint")
        expect(page.locator(".marked-target")).to_have_count(1)
    assert table.settle().stored["version"] == 1


def test_tapping_each_hinted_card_wins_in_par(page, site):
    table = Table.open(page, site, "/deal/2")
    while table.settle().stored["status"] == "playing":
        ask_for_the_move(table)
        table.rest().click(page.locator(".card.marked").first.get_attribute("data-card"))
        expect(page.locator(".marked")).to_have_count(0)
    expect(page.locator("#ending")).to_contain_text("Par! No win is shorter.")
    stored = table.stored
    assert (stored["status"], stored["moves"], stored["assisted"]) == ("won", stored["par"], True)


def test_a_dead_end_is_pointed_out_unasked(page, site):
    table = Table.open(page, site, "/deal/17", autoplay=False)
    table.play(boards.DEAD_ENDS_DEAL_17, by="keys")
    expect(page.get_by_text("only pointless moves remain")).to_be_visible()
    assert not table.stored["assisted"]


def test_the_light_goes_out_with_the_win_and_the_way_back_relights_it(page, site):
    table = Table.open(page, site, "/deal/17", autoplay=False)
    table.press("More")
    page.get_by_role("switch", name="Still winnable").check()
    page.keyboard.press("Escape")
    expect(page.locator(".light").get_by_text("Winnable")).to_be_visible()
    table.play(boards.DEAD_ENDS_DEAL_17, by="keys")
    expect(page.locator(".light").get_by_text("No win")).to_be_visible()
    page.get_by_role("button", name="Back to last winnable").click()
    expect(page.locator(".light").get_by_text("Winnable")).to_be_visible()
    assert table.assert_matches_server()["assisted"]


def test_a_hint_in_a_lost_position_says_so_and_offers_the_way_back(page, site):
    table = Table.open(page, site, "/deal/1", autoplay=False)
    before = table.play("3e 7f 2g 5k b8 8b b8 8b b8 4b 47 f8", by="keys").position
    table.play("1f", by="keys").press("Hint")
    expect(page.locator("#notice")).to_contain_text("Back to last winnable")
    page.get_by_role("button", name="Back to last winnable").click()
    expect(page.locator("#notice")).to_be_hidden()
    assert table.settle().position == before


def test_a_deal_that_cannot_be_won_says_so(page, site):
    number = (FOLDER / "unwinnable.txt").read_text().split()[0]
    Table.open(page, site, f"/deal/{number}")
    expect(page.locator("#notice").get_by_text("This deal cannot be won.")).to_be_visible()


def test_a_ranked_daily_warns_before_help_and_outlives_new_game(page, site):
    table = Table.deal(page, site, daily=datetime.now(UTC).date().isoformat()).play("1e")
    daily = table.id
    table.press("Hint")
    page.get_by_role("button", name="Keep my ranking").click()
    page.context.set_offline(True)
    expect(page.locator("#reconnecting")).to_be_visible()
    table.press("Hint")
    expect(page.locator("#toast")).to_have_text("Hints need the network.")
    page.context.set_offline(False)
    expect(page.locator("#reconnecting")).to_be_hidden()
    assert not table.settle().stored["assisted"]

    table.press("New game")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", daily)

    table = Table.open(page, site, f"/games/{daily}")
    table.press("Hint")
    page.get_by_role("button", name="Use help").click()
    expect(page.locator(".sought, .marked").first).to_be_attached()
    assert table.stored["assisted"]
