"""Racing with nobody else about: Race now, and computers in a lobby."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.racing import CALM, press
from tests.browser.table import Table
from tests.races.racing import winning_moves


def test_one_tap_gives_a_rated_race_whose_end_screen_leads_to_another(own_site, new_page, axe):
    page = new_page(**PHONE, **CALM)
    page.goto(f"{own_site.url}/races")
    press(page, "Race now")
    expect(page.locator("#rivals")).to_contain_text("Computer 2")
    table = Table(page).settle()
    table.hurry(" ".join(winning_moves(table.stored)))
    expect(page.locator(".race-rating")).to_have_text(
        re.compile(r"Race rating 1\d{3} \([+−]\d+\) provisional")
    )
    expect(page.locator("#race-story")).to_have_attribute("href", re.compile(rf"{table.id}#\d+$"))
    assert axe(page) == []
    press(page, "Race again")
    expect(page).to_have_url(re.compile("/races/"))
    expect(page.get_by_text("Rated race")).to_be_visible()


def test_a_host_adds_computers_by_their_levels(site, new_page, axe):
    page = new_page(**CALM)
    page.goto(f"{site.url}/races")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Open a race")
    for level in (1, 3, 5, 3):
        page.get_by_role("checkbox", name=f"Computer {level}").click()
    expect(page.locator("#lanes bdi")).to_have_text(["Ann (guest)", "Computer 1", "Computer 5"])
    page.reload()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    expect(page.get_by_role("button", name="Start the race")).to_be_visible()
    assert axe(page) == []
