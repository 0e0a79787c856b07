"""German is the longest language, so what fits a phone in German leaves room for the others."""

from playwright.sync_api import expect

from tests.browser.boards import ONE_MOVE_TO_WIN
from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.browser.test_accounts import new_name, submit
from tests.harness.visitors import PASSWORD

# Each page, with what shows once its script has drawn it.
PAGES = {
    "/learn": "[data-card]",
    "/puzzles": "[data-card]",
    "/analysis?deal=1": "[data-card]",
    "/daily": "h1",
    "/daily/standings": "h1",
    "/races": "h1",
    "/challenges/new": "h1",
    "/ladder": "h1",
    "/tournaments/new": "h1",
    "/history": "h1",
    "/stats": "h1",
    "/accounts/": "h1",
    "/accounts/profile/": "h1",
    "/rules": "h1",
}

# The page or a dialog that scrolls sideways, and any control or heading that its text outgrows.
_TOO_WIDE = """() => [...document.querySelectorAll("html, dialog, .button, .control, h1, h2, dt")]
    .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth)
    .map((each) => each.innerText.slice(0, 80))"""


def assert_fits(page, shown):
    expect(page.locator(f"{shown}:visible").first).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert page.evaluate(_TOO_WIDE) == [], page.url


def test_the_main_pages_fit_a_phone_in_german(site, new_page):
    page = new_page(**PHONE, locale="de", reduced_motion="reduce")
    page.goto(f"{site.url}/accounts/signup/?next=/clubs")
    assert_fits(page, "h1")
    submit(page, "Registrieren", username=new_name(), password1=PASSWORD, password2=PASSWORD)
    submit(page, "Gründen", name="Patience am Donnerstag")
    assert_fits(page, "#club-members")

    table = Table.deal(page, site, board=ONE_MOVE_TO_WIN)
    assert_fits(page, ".controls")
    for action in "new", "menu":
        page.locator(f".controls [data-action={action}]").tap()
        assert_fits(page, "dialog")
        page.keyboard.press("Escape")
    table.play("1a", by="finger").settle()
    assert_fits(page, "#ending")
    page.get_by_role("link", name="Rückblick").tap()
    assert_fits(page, "input[type=range]")

    for path, shown in PAGES.items():
        assert page.goto(site.url + path).ok
        assert_fits(page, shown)
