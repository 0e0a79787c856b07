"""The site's announcement, on a small phone's pages of cards."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.races.racing import winning_moves


def test_it_covers_no_lesson_and_takes_no_tap_from_an_end_screen(new_page, own_site, axe):
    own_site.shell("SiteSettings(pk=1, announcement='Closed on Monday.').save()")
    own_site.kill()  # so that no process remembers the settings
    own_site.start()
    page = new_page(**PHONE, reduced_motion="reduce")
    page.goto(f"{own_site.url}/learn")
    news, coach = (page.locator(each).bounding_box() for each in (".messages", ".coach"))
    assert news["y"] + news["height"] <= coach["y"]
    assert axe(page) == []

    table = Table.open(page, own_site)
    table.play(" ".join(winning_moves(table.stored)), by="keys").settle()
    expect(page.locator("#highlights")).to_contain_text("Your first win")
    expect(page.locator(".announcement")).to_be_visible()
    page.get_by_role("button", name="Challenge a friend").tap()
    expect(page.get_by_role("dialog", name="Challenge a friend")).to_be_visible()
    expect(page.locator(".announcement")).to_have_count(0)
