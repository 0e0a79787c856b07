"""What the table shows as switched on, paused or chosen is what is so."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.harness.site import eventually


def test_a_light_that_was_refused_is_switched_off_and_the_menu_says_why(page, site):
    table = Table.open(page, site)
    page.context.set_offline(True)
    table.press("More")
    light = page.get_by_role("switch", name="Still winnable")
    light.click()
    expect(light).not_to_be_checked()
    expect(page.locator("#game-menu")).to_contain_text("needs the network")
    page.context.set_offline(False)
    expect(page.locator("#reconnecting")).to_be_hidden()
    light.click()
    assert table.settle().stored["light"] is True
    expect(light).to_be_checked()
    expect(page.locator("#menu-refusal")).to_be_hidden()


def test_settings_changed_offline_in_two_tabs_are_all_kept(page, site):
    other = page.context.new_page()
    for tab in (page, other):
        Table.open(tab, site).press("Settings")
    page.context.route("**/api/preferences", lambda route: route.abort())
    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("radio", name="Picks it up").check()
    other.get_by_role("radio", name="Four colours").check()
    for tab in (page, other):
        expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
        expect(tab.locator("html")).to_have_attribute("data-deck", "four")
    other.get_by_role("radio", name="Light").check()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.context.unroute("**/api/preferences")
    other.reload()
    saved = lambda: page.context.request.get(f"{site.url}/api/preferences").json()  # noqa: E731
    eventually(lambda: saved() == {"theme": "light", "tap": "choose", "deck": "four"})


def test_a_pause_outlasts_a_reload(page, site):
    table = Table.open(page, site).play("4e").settle()
    page.keyboard.press("p")
    eventually(lambda: not table.stored["clock_running"])
    stopped_at = table.stored["clock_ms"]
    for _ in range(2):
        page.reload()
        expect(page.get_by_role("button", name="Resume")).to_be_visible()
    assert page.locator(".card:visible").count() == 0
    assert (table.stored["clock_running"], table.stored["clock_ms"]) == (False, stopped_at)
    page.get_by_role("button", name="Resume").click()
    page.reload()
    expect(page.locator(".card:visible")).to_have_count(52)
