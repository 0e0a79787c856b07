"""The site's announcement, on a small phone's pages of cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.browser.test_play_fit import boxes, overlap
from tests.races.racing import winning_moves


@pytest.fixture
def announcing(own_site):
    own_site.shell("SiteSettings(pk=1, announcement='Closed on Monday.').save()")
    own_site.kill()  # so that no process remembers the settings
    own_site.start()
    return own_site


def test_it_covers_no_lesson_and_takes_no_tap_from_an_end_screen(new_page, announcing, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.goto(f"{announcing.url}/learn")
    news, coach = (page.locator(each).bounding_box() for each in (".messages", ".coach"))
    assert news["y"] + news["height"] <= coach["y"]
    page.locator(".card:visible").first.wait_for()
    assert_covers_no_card(page, ".messages")
    assert axe(page) == []

    table = Table.open(page, announcing)
    table.hurry(" ".join(winning_moves(table.stored))).settle()
    expect(page.locator("#highlights")).to_contain_text("Your first win")
    expect(page.locator(".announcement")).to_be_visible()
    page.get_by_role("button", name="Challenge a friend").tap()
    expect(page.get_by_role("dialog", name="Challenge a friend")).to_be_visible()
    expect(page.locator(".announcement")).to_have_count(0)


def assert_covers_no_card(page, selector):
    (notice,) = boxes(page, selector)
    cards = boxes(page, ".card")
    assert cards
    assert not [card for card in cards if overlap(card, notice)], page.url


def test_it_leaves_the_cards_and_a_replays_caption_clear(new_page, announcing):
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table.open(page, announcing)
    table.hurry(" ".join(winning_moves(table.stored))).settle()
    for path in (f"/games/{table.id}", "/analysis"):
        page.goto(announcing.url + path)
        caption = page.locator(".replay-caption:visible")
        expect(caption).to_contain_text("move")
        expect(page.locator(".announcement")).to_be_in_viewport(ratio=1)
        news = page.locator(".messages").bounding_box()
        assert news["y"] + news["height"] <= caption.bounding_box()["y"]
        assert_covers_no_card(page, ".messages")

    table.tap("JD")  # buried, so a toast says why it cannot move
    expect(page.locator("#toast")).not_to_be_empty()
    expect(page.locator("#toast")).to_be_in_viewport(ratio=1)
    assert_covers_no_card(page, "#toast")
