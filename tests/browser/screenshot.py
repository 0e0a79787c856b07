"""Takes the README's picture: python -m tests.browser.screenshot"""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from tests.browser.table import Table
from tests.harness import chromium
from tests.harness.site import ROOT, Site
from tests.harness.visitors import command

SCREENS = (
    {"viewport": {"width": 1280, "height": 760}},
    {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
)
FRAME = '<img src="data:image/png;base64,{}" style="height: 560px; border-radius: 14px">'


def mid_game(browser, site, screen):
    page = browser.new_page(device_scale_factor=2, **screen)
    table = Table.open(page, site, "/deal/9", seen_rules=True)
    path = f"/api/games/{table.id}/commands"
    for _ in range(12):
        reply = table.post(site, path, command(table.stored, "hint"))
        table.post(site, path, command(reply["game"], "move", move=reply["hint"]["move"]))
    page.reload()
    table.settle().rest()
    return b64encode(page.screenshot()).decode()


if __name__ == "__main__":
    with Site() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        frames = "".join(FRAME.format(mid_game(browser, site, screen)) for screen in SCREENS)
        page = browser.new_page()
        page.set_content(f'<main style="display: inline-flex; gap: 24px">{frames}</main>')
        page.locator("main").screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)
