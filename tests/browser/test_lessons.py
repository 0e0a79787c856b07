"""The lessons, and the first visit that offers them."""

from playwright.sync_api import expect

from games.lessons.deals import DEALS
from tests.browser.conftest import PHONE
from tests.browser.table import Table

# A card is tapped, or dragged to the pile after its arrow.
TOUCHES = {
    "Send the cards home": "AS 2S 3S",
    "Park cards in the cells": "JH>a QS",
    "Build down in suit": "9H>7 9C>6",
    "Make room for a king": "9D KH",
    "Move a run": "TS",
    "Free a cell for a long run": "JH JS",
    "Dig for a low card": "3S>f 5S>g QS>k",
    "Keep the last cell free": "TH",
}


def test_a_newcomer_gets_an_easy_game_and_finishes_the_lessons_by_touch(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table.open(page, site, "/")
    first = table.stored
    assert first["difficulty"] == "easy"
    page.get_by_role("link", name="Learn by playing").tap()
    for title, cards in TOUCHES.items():
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        if title == "Build down in suit":
            page.get_by_role("switch", name="its own colour").tap()
        for touch in cards.split():
            (table.swipe if ">" in touch else table.tap)(*touch.split(">"))
        expect(page.locator(".coach")).to_have_attribute("data-state", "done")
        page.locator(".coach .primary:visible").tap()
    for guided in DEALS:
        expect(page.get_by_role("heading", level=1)).to_have_text(str(guided.title))
        for move in " ".join(stage.moves for stage in guided.stages).split():
            page.keyboard.type(move[:2])
        expect(page.locator(".coach")).to_have_attribute("data-state", "done")
        page.locator(".coach .primary:visible").tap()
    assert table.settle().id == first["id"]
    expect(page.locator("html")).to_have_attribute("data-deck", "four")
    table.press("New game")
    expect(page.locator("[name=difficulty][value=any]")).to_be_checked()
    page.goto(f"{site.url}/learn")
    expect(page.locator(".course .done")).to_have_count(len(TOUCHES) + len(DEALS))


def test_traps_are_explained_and_keys_alone_get_out_of_them(page, site, axe):
    page.goto(f"{site.url}/learn#building")
    remark = page.get_by_role("status")
    expect(page.get_by_role("heading", level=1)).to_have_text("Build down in suit")
    page.keyboard.type("41")
    expect(remark).to_contain_text("Only 9♠ goes on 10♠. Red on black works in Klondike")

    page.get_by_role("link", name="Keep the last cell free").press("Enter")
    expect(page.get_by_role("heading", name="Keep the last cell free")).to_be_focused()
    page.keyboard.type("3k")
    expect(remark).to_contain_text("No win remains. With the last cell free")
    page.keyboard.type("ui")
    expect(page.locator(".move-arrow")).to_have_count(1)
    expect(page.locator("#board [aria-live]")).to_contain_text("onto jack of hearts")
    Table(page).rest()
    assert axe(page) == []
    page.keyboard.type("56")
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Plan the first dig")

    task = page.locator("#task .current")
    expect(page.locator(".card.sought")).to_have_count(1)
    page.keyboard.type("4k")
    expect(remark).to_contain_text("so the cells stay full. It wastes 2 moves.")
    page.keyboard.type("u5e")
    expect(remark).to_contain_text("That leaves the plan.")
    page.keyboard.type("u3k3g3f3e")
    expect(task).to_contain_text("Reach A♥ in 2 moves.")
    page.keyboard.type("u")
    expect(task).to_contain_text("Reach A♠ in 4 moves.")


def test_a_double_tap_on_next_does_not_give_the_answer_away(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.goto(f"{site.url}/learn")
    for card in TOUCHES["Send the cards home"].split():
        Table(page).tap(card)
    box = page.get_by_role("link", name="Next lesson").bounding_box()
    page.mouse.click(box["x"] + 30, box["y"] + 20)
    expect(page.get_by_role("heading", level=1)).to_have_text("Park cards in the cells")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator(".move-arrow")).to_have_count(0)
    page.mouse.click(box["x"] + 30, box["y"] + 20)
    expect(page.locator(".move-arrow")).to_have_count(1)


def test_the_table_stops_offering_the_lessons_once_one_is_done(page, site):
    Table.open(page, site, lessons=0)
    expect(page.get_by_role("link", name="Learn by playing")).to_be_visible()
    Table.open(page, site, lessons=1)
    expect(page.get_by_role("link", name="Learn by playing")).to_be_hidden()
