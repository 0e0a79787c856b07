import re

import pytest
from playwright.sync_api import expect

from games.engine import deal, parse_line
from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.browser.test_review import BEFORE_THE_LOSS, LOSS, press, resigned, shows, visit

STILL = {"reduced_motion": "reduce"}


@pytest.fixture(scope="module")
def loss(site):
    return resigned(site, LOSS["moves"], deal=2, autoplay=False)


def test_a_mistake_is_corrected_by_touch_with_its_answer_hidden(new_page, loss, axe):
    page = visit(new_page(**PHONE, **STILL), loss)
    table, feedback = Table(page), page.locator("#feedback")
    assert "8♦" not in page.locator("#summary").inner_text()
    expect(page.locator("[data-action=correct]")).to_be_in_viewport(ratio=1)

    press(page, "Learn from the mistakes")
    assert shows(page, BEFORE_THE_LOSS)
    assert re.findall("[0-9AJQK]+[♠♥♣♦]", page.locator("main").inner_text()) == ["5♦"]
    assert page.locator(".marked, .advised").count() == 1
    assert axe(page) == []

    for card, words in [
        ("KS", "K♠ to a cell loses the game"),
        ("9D", "keeps the win, but wastes 2"),
    ]:
        table.tap(card)
        expect(feedback).to_contain_text(words)
        expect(page.locator(".move-arrow")).to_be_attached()
        assert shows(page, BEFORE_THE_LOSS)
    table.swipe("8D", "1")
    expect(feedback).to_have_text("Right! 8♦ with 1 card onto 9♦ digs toward 4♥.")

    page.get_by_role("button", name="Next mistake").dblclick()
    expect(page.locator("#summary")).to_contain_text("2 of 8. Move 7")
    press(page, "Show the answer")
    expect(page.locator(".board")).to_have_attribute("data-tone", "good")
    page.reload()
    press(page, "Learn from the mistakes")
    expect(page.locator("#summary")).to_contain_text("3 of 8.")
    page.locator("#mistakes button").last.click()
    press(page, "Skip")
    expect(page.locator("#toast")).to_have_text("You corrected 1 of 8.")
    assert shows(page, deal(2))


def test_any_move_as_good_as_the_solvers_is_right_by_keys_even_after_a_failure(page, site):
    visit(page, f"{site.url}/review?deal=1&moves=5e")
    expect(page.locator(".replay-note")).to_have_text(re.compile(r"^Wasted \d$"))
    found = Table(page).post(site, "/api/analysis", {"deal": 1, "costs": True})
    better = Table(page).post(site, "/api/review", {"deal": 1, "moves": "5e"})["mistakes"][0]
    other = next(
        option["move"]
        for option in found["costs"]
        if option["cost"] == 0 and option["move"][0] != better["better"][0][0]
    )
    press(page, "Learn from your mistakes")
    page.route("**/api/analysis", lambda route: route.abort(), times=1)

    page.keyboard.type(other)
    expect(page.locator("#feedback")).to_contain_text("did not answer")
    expect(page.locator(".move-arrow")).to_be_attached()
    page.keyboard.type(other)

    expect(page.locator("#feedback")).to_contain_text("is as good as the solver’s")
    expect(page.get_by_role("button", name="Finish")).to_be_focused()


def test_a_review_is_analysed_and_steps_back_to_the_games_line(new_page, loss, axe):
    page = visit(new_page(**STILL), f"{loss}#14")
    verdict, place = page.locator("#verdict"), page.locator(".replay-place")
    expect(page.locator(".replay-note")).to_contain_text("onto 9♦ digs toward 4♥.")

    press(page, "Analyse")
    expect(verdict).to_contain_text("in 12 moves")
    expect(page.locator("#rules-words")).to_contain_text("With 8 cells")
    Table(page).click("9D")
    expect(verdict).to_contain_text("in 13 moves")
    expect(page.locator(".replay-note")).to_have_text("Last: 9♦ to a cell · Wastes 2")
    press(page, "Game’s line")
    assert shows(page, BEFORE_THE_LOSS)

    press(page, "Costs")
    expect(page.locator("#costs li").last).to_contain_text("Loses")
    expect(Table(page).card("8D")).to_have_attribute("data-cost", "✓")
    assert axe(page) == []
    press(page, "8♦ with 1 card onto 9♦ Best")
    expect(verdict).to_contain_text("in 11 moves")
    page.keyboard.type("uu")
    expect(place).to_contain_text("Move 13 of 14")
    page.keyboard.type("r")
    expect(place).to_have_text("Move 14 of 14 5♦ to a cell")

    page.keyboard.press("Home")
    press(page, "Back to the review")
    assert shows(page, deal(2))
    expect(page.locator("#summary")).to_contain_text("lost the game")


def test_a_real_deck_is_placed_moved_and_kept_through_reloads(new_page, site, axe):
    page, start = new_page(**PHONE, **STILL), deal(2)
    cards = [str(card).lower() for pile in (*start.columns, start.cells[:4]) for card in pile]
    page.goto(f"{site.url}/analysis")
    expect(page.locator("#verdict")).to_contain_text("in 26 moves")
    press(page, "Place cards")
    page.keyboard.type("".join(cards[:-1]))

    page.reload()
    expect(page.locator("#verdict")).to_contain_text("in 26 moves")
    press(page, "Place cards")
    expect(page.locator("#placing-state")).to_contain_text("Missing: J♥.")
    assert axe(page) == []
    page.get_by_role("button", name="jack of hearts", exact=True).tap()
    press(page, "Analyse")
    expect(page.locator("#verdict")).to_contain_text("in 14 moves")
    assert shows(page, start)

    Table(page).play("1e", by="finger")
    expect(page).to_have_url(re.compile("moves=1e.*#end"))
    page.reload()
    expect(page.locator(".replay-place")).to_have_text("After 1 move")
    assert shows(page, start.play_line(parse_line("1e")).autoplay()[0])
    assert axe(page) == []
    for width, height in [(320, 568), (740, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_unproved_figures_say_so_and_a_refusal_leaves_no_figure(page, site):
    def unprove(route):
        found = route.fetch().json()
        for each in [found, *(found["costs"] or [])]:
            each.update(shortest=False, proved=False)
        route.fulfill(json=found)

    page.route("**/api/analysis", unprove)
    page.goto(f"{site.url}/analysis?deal=1")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("a shorter one may exist")
    press(page, "Costs")
    expect(page.locator("#costs li").first).to_contain_text("Best found")
    expect(page.locator("#costs li").last).to_contain_text("May waste")
    press(page, "Costs")
    press(page, "Search longer")
    expect(verdict).to_contain_text("26 moves, and no fewer")

    declined = {"error": {"code": "declined", "message": "Finish that game first."}}
    page.route("**/api/analysis", lambda route: route.fulfill(status=400, json=declined))
    press(page, "7 cells")
    expect(verdict).to_have_text("Finish that game first.")
    expect(page.locator("#rules-words")).to_contain_text("With 7 cells")
