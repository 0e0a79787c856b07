"""What a browser makes of two sites on one host, and of a proxy's headers."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.harness.site import Site
from tests.harness.visitors import PASSWORD

pytestmark = pytest.mark.slow


def forbid_referrers(route):
    response = route.fetch()
    route.fulfill(response=response, headers=response.headers | {"referrer-policy": "no-referrer"})


def test_signing_up_at_a_second_site_behind_a_strict_proxy_leaves_the_first_alone(page, site):
    first = Table.open(page, site).play("1e").settle()
    game, before = first.id, page.context.cookies()

    with Site(EIGHTOFF_COOKIE_PREFIX="two") as second:
        tab = page.context.new_page()
        tab.route("**/accounts/signup/", forbid_referrers, times=1)
        tab.goto(f"{second.url}/accounts/signup/")
        tab.fill("[name=username]", "ada")
        for field in "password1", "password2":
            tab.fill(f"[name={field}]", PASSWORD)
        with tab.expect_response("**/accounts/signup/") as answer:
            tab.press("[name=password2]", "Enter")
        assert answer.value.status == 302
        Table.open(tab, second).play("2e").assert_matches_server()
        assert tab.evaluate("localStorage.account") == '"1"'
        tab.goto(f"{second.url}/offline/table")
        expect(tab.locator("html")).to_have_attribute("data-cookie-account", "two_account")

    cookies = [each for each in page.context.cookies() if not each["name"].startswith("two_")]
    assert {each["name"]: each["value"] for each in cookies} == {
        each["name"]: each["value"] for each in before
    }
    assert first.play("2f").assert_matches_server()["id"] == game
