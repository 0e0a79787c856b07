"""The table shows each control once."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.table import Table

SCREENS = [(360, 640), (740, 360), (1280, 720), (1440, 900)]
_SHOWN = "(controls) => controls.map((control) => control.dataset.action)"


def controls(page, within):
    return Counter(page.locator(f"{within} [data-action]:visible").evaluate_all(_SHOWN))


def test_with_no_moves_left_each_way_on_is_offered_once_on_every_screen(new_page, site):
    page = new_page(reduced_motion="reduce")
    table = Table.open(page, site, "/deal/16", autoplay=False).play(boards.LOSES_DEAL_16, by="keys")
    expect(page.locator("#ending")).to_be_visible()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        shown = controls(page, "#table")
        assert (shown["undo"], shown["restart"], max(shown.values())) == (1, 1, 1)
        table.press("More")
        shown = controls(page, ":is(.controls, #game-menu)")
        assert (shown["settings"], shown["restart"], max(shown.values())) == (1, 1, 1)
        page.keyboard.press("Escape")
