import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.harness.site import ROOT


def module_url(page, name):
    """Lets the page import a source file by itself, which the build has joined with others."""

    def serve(route):
        route.fulfill(path=ROOT / "static/js" / route.request.url.split("/source/")[1])

    page.route("**/source/**", serve)
    return f"/source/{name}.js"


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_rules_and_error_pages_fit_and_pass_axe(site, new_page, axe, screen, theme):
    page = new_page(**screen, color_scheme=theme)
    for path in ["/rules", "/no-such-page"]:
        page.goto(site.url + path)
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]


def test_a_phone_reaches_every_page_through_the_menu(site, new_page, axe):
    page = new_page(**PHONE)
    page.goto(f"{site.url}/no-such-page")
    menu = page.get_by_role("navigation", name="Site")
    expect(menu).to_be_hidden()
    page.get_by_role("button", name="Site menu").tap()
    assert {link.bounding_box()["height"] for link in menu.get_by_role("link").all()} == {44}
    assert axe(page) == []
    menu.get_by_role("link", name="Rules").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Eight Off")


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_main_links_show_whole_in_every_language(site, new_page, language):
    page = new_page(locale=language)
    page.goto(f"{site.url}/rules")
    links = page.locator("header a:visible")
    cut_short = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    for width in 320, 360, 736, 1440:
        page.set_viewport_size({"width": width, "height": 640})
        expect(links).to_have_count(5)
        assert links.locator(".label, bdi").evaluate_all(cut_short) == 0
        expect(page.locator(".menu-button")).to_be_in_viewport(ratio=1)


def test_an_upright_tablet_shows_the_navigation(site, new_page):
    page = new_page(viewport={"width": 744, "height": 1024})
    page.goto(f"{site.url}/rules")
    expect(page.get_by_role("navigation").get_by_role("link", name="History")).to_be_visible()
    expect(page.get_by_role("button", name="Site menu")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 992, "height": 744})
    links = page.get_by_role("navigation", name="Main pages").get_by_role("link")
    expect(links.last).to_be_in_viewport(ratio=1)


def test_the_menu_works_in_a_browser_without_popovers(site, new_page):
    def as_an_old_browser_reads_it(route):
        response = route.fetch()
        text = response.text().replace(":popover-open", ":unknown").replace(" popover", " x")
        route.fulfill(body=text, content_type=response.headers["content-type"])

    page = new_page(**PHONE)
    page.add_init_script("delete HTMLElement.prototype.popover")
    page.route(re.compile(r"/rules$|/base\.\w+\.css"), as_an_old_browser_reads_it)
    page.goto(f"{site.url}/rules")
    menu = page.get_by_role("navigation", name="Site")
    page.locator(".menu-button[aria-expanded]").tap()
    expect(menu.get_by_role("link", name="Rules")).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(20, 500)
    expect(menu).to_be_hidden()


def test_the_menu_closes_when_the_keyboard_leaves_it(site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{site.url}/rules")
    page.get_by_role("button", name="Site menu").press("Enter")
    page.get_by_role("link", name="Log in").press("Tab")
    expect(page.get_by_role("navigation", name="Site")).to_be_hidden()


def test_the_first_tab_stop_skips_the_header(site, page):
    page.goto(f"{site.url}/rules")
    for key in ["Tab", "Enter", "Tab"]:
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Learn by playing")).to_be_focused()


def test_a_setting_applies_at_once_and_is_saved_when_the_network_returns(site, page):
    page.clock.install()
    page.request.get(site.url)  # for the CSRF cookie
    page.goto(f"{site.url}/rules")
    page.route("**/api/preferences", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.evaluate(
            "async url => (await import(url)).setPreference('theme', 'dark')",
            module_url(page, "preferences"),
        )
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 23, 21)")
    with page.expect_response("**/api/preferences"):
        page.clock.run_for(5000)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_page_dated_for_another_zone_reloads_once_and_never_loops(site, new_page):
    page = new_page(timezone_id="Pacific/Auckland")
    cookies = []

    def always_in_utc(route):
        cookies.append({each["name"]: each["value"] for each in page.context.cookies()}.get("tz"))
        body = route.fetch().text().replace("<h1", f'<h1 data-zone="UTC" id="load-{len(cookies)}"')
        route.fulfill(body=body, content_type="text/html")

    page.route("**/no-such-page", always_in_utc)
    page.goto(f"{site.url}/no-such-page", wait_until="commit")
    page.wait_for_selector("#load-2")
    page.wait_for_load_state("networkidle")
    assert cookies == [None, "Pacific/Auckland"]


def test_the_browser_accepts_the_manifest(site, page):
    page.goto(f"{site.url}/rules")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
