import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.tunnel import Tunnel


def test_a_language_setting_holds_at_the_table_and_offline(site, new_page, axe):
    page = new_page(**PHONE, service_workers="allow", reduced_motion="reduce")
    with Tunnel(site) as tunnel:
        page.goto(f"{tunnel.url}/language?next=/deal/1")
        german = page.get_by_role("button", name="Deutsch")
        expect(german).to_be_visible()
        assert axe(page) == []
        german.tap()
        card = page.locator(".card[data-card=KS]")
        expect(card).to_have_attribute("aria-label", re.compile("Pik"))
        page.wait_for_function("() => navigator.serviceWorker.controller")
        tunnel.enter()
        page.reload()
        expect(page.locator("#reconnecting")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "de")
        expect(card).to_have_attribute("aria-label", re.compile("Pik"))
