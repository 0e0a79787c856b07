"""Nothing that is entered on the analysis board is lost along the way."""

import re

from playwright.sync_api import expect

from games.engine import Rules, deal, format_board
from tests.browser.table import Table
from tests.browser.test_solve import press


def test_the_moves_outlast_a_change_of_rules(page, site):
    page.goto(f"{site.url}/analysis?deal=1&moves=1k")
    place, rules = page.locator(".replay-place"), page.locator("#rules-words")
    expect(page.locator("#verdict")).to_contain_text("Can be won")
    page.keyboard.press("End")
    Table(page).play("2e", by="keys")

    press(page, "6 cells")
    expect(rules).to_contain_text("6 cells")
    expect(place).to_have_text("After 2 moves")
    press(page, "5 cells")
    expect(page.locator("#toast")).to_contain_text("These rules forbid move 2")
    expect(place).to_have_text("After 1 move")
    press(page, "8 cells")
    expect(place).to_have_text("After 2 moves")

    page.route("**/api/boards", lambda route: route.abort())
    press(page, "Any card")
    expect(page.locator("#toast")).not_to_be_empty()
    expect(place).to_have_text("After 2 moves")
    page.unroute("**/api/boards")

    press(page, "Deal or text")
    page.get_by_text("Rule options").click()
    page.get_by_role("radio", name="7").check()
    expect(rules).to_have_text("With 7 cells, and only kings in empty columns")
    expect(page).to_have_url(re.compile(r"cells=7&moves=1e\+2f#end"))


def test_a_pasted_board_outlasts_a_reload_and_cards_are_placed_with_their_cells(page, site):
    page.goto(f"{site.url}/analysis")
    expect(page).to_have_url(re.compile("deal=1"))
    press(page, "Deal or text")
    page.get_by_role("radio", name="A board").check()
    field, text = page.get_by_role("textbox", name="Board"), format_board(deal(5, Rules(6)))
    field.fill(text)
    expect(page.locator("#rules-words")).to_contain_text("6 cells")

    page.reload()
    expect(field).to_have_value(text)
    expect(page.locator("#rules-words")).to_contain_text("6 cells")

    press(page, "Place cards")
    cells = page.get_by_role("combobox", name="Cells")
    expect(cells).to_have_value("6")
    press(page, "Copy the board")
    cells.select_option("7 cells")
    press(page, "Analyse")
    expect(page.locator("#rules-words")).to_contain_text("7 cells")
