import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.table import Table
from tests.harness.site import Site
from tests.harness.visitors import PASSWORD


@pytest.fixture(scope="module")
def site():
    """Its own server, so that the leaderboard holds only what these tests put there."""
    with Site() as own:
        own.wait_for_solver()
        yield own
        assert "Traceback" not in own.log, own.log


@pytest.fixture(scope="module")
def today():
    # Pages are opened by date, which stays open for 12 hours should the tests cross midnight.
    return f"/daily/{datetime.now(UTC).date()}"


@pytest.fixture(scope="module")
def solution(site, today):
    code = f"""
from datetime import date
from games.daily.deals import daily_deal
print(daily_deal(date.fromisoformat("{today[-10:]}")).deal.solution)"""
    return site.shell(code)


def sign_up(page, name):
    page.locator("[name=username]").fill(name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.locator("main").get_by_role("button", name="Sign up").click()


def start(page, site, today):
    Table(page).post(site, "/api/preferences", {"autoplay": False, "seen_rules": True})
    page.goto(site.url + today)
    expect(page.locator("[data-card]")).to_have_count(0)
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/*")
    return Table(page).settle()


def resign(page, site, today):
    table = Table(page)
    game = table.post(site, "/api/games", {"daily": today[-10:]})["game"]
    table.post(site, f"/api/games/{game['id']}/commands", {"id": "r", "version": 0, "do": "resign"})


def names(page):
    return page.locator("#leaderboard tbody bdi")


def test_two_players_finish_and_see_each_other(new_page, site, today, solution, axe):
    first, second = new_page(reduced_motion="reduce"), new_page(**PHONE, reduced_motion="reduce")
    first.goto(f"{site.url}/accounts/signup/?next={today}")
    sign_up(first, "early")
    first.wait_for_url(f"**{today}")
    table = start(first, site, today)
    table.play("1e", by="keys").settle().press("Undo")
    mark = first.locator(".main-links .link-mark")
    expect(mark).to_have_text("(in progress)")
    table.settle().hurry(solution).settle()
    expect(mark).to_have_text("(won today)")
    first.locator("#ending [data-link=daily]").click()
    expect(names(first)).to_have_text(["early"])
    first.locator("#share").focus()
    watcher = new_page(**PHONE)
    watcher.goto(site.url + today)
    watcher.get_by_role("link", name="Standings").click()
    expect(watcher.locator("#standings tbody bdi")).to_have_text(["early"])

    start(second, site, today).hurry(solution).settle()
    second.locator("#ending [data-link=daily]").click()
    expect(second.locator("#standing")).to_contain_text("That would rank 1 of 2.")
    with first.expect_response(f"**{today}"):
        second.locator("#sign-up").click()
        sign_up(second, "late")

    for page, own, standing in ((first, "early", "Rank 2 of 2."), (second, "late", "Rank 1 of 2.")):
        expect(names(page)).to_have_text(["late", "early"])
        expect(page.locator("tr.current")).to_contain_text(own)
        expect(page.locator("#standing")).to_contain_text(standing)
        assert axe(page) == []
    expect(watcher.locator("#standings tbody bdi")).to_have_text(["early", "late"])
    assert axe(watcher) == []
    expect(first.locator("#share")).to_be_focused()
    first.get_by_role("link", name="Replay: late").click()
    expect(first.locator("[data-card]")).to_have_count(52)


def test_without_a_socket_the_page_polls(page, site, today):
    page.clock.install()
    page.route_web_socket(re.compile("/ws/daily/"), lambda socket: socket.close())
    page.goto(site.url + today)
    resign(page, site, today)
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("heading", name="This one got away")).to_be_visible()


def test_a_desktop_copies_the_result(new_page, site, today):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    resign(page, site, today)
    page.goto(site.url + today)
    page.get_by_role("button", name="Share result").click()
    page.get_by_role("button", name="Copy result").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("Result copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"away.\n{site.url}{today}")


def test_a_phone_opens_its_share_sheet(new_page, site, today):
    page = new_page(**PHONE)
    page.add_init_script("navigator.share = async (data) => { window.shared = data }")
    resign(page, site, today)
    page.goto(site.url + today)
    page.get_by_role("button", name="Share result").tap()
    page.get_by_role("button", name="Share", exact=True).tap()
    shared = page.evaluate("window.shared")
    assert shared["url"] == site.url + today and shared["text"].endswith("This one got away.")


def test_a_first_visit_shows_the_date_of_the_browsers_zone(new_page, site):
    days = []
    for zone in ("Etc/GMT+12", "Pacific/Kiritimati"):
        page = new_page(timezone_id=zone)
        page.goto(f"{site.url}/daily")
        expect(page.locator(".daily")).not_to_have_attribute("data-zone", "UTC")
        expect(page.locator("#countdown")).to_have_text(re.compile(r"\d:\d\d$"))
        days.append(page.locator(".daily").get_attribute("data-day"))
    assert days[0] < days[1]


def test_the_page_turns_to_the_new_date_when_the_countdown_ends(page, site):
    def drawn_yesterday(route):
        response = route.fetch()
        body = re.sub(r'data-today="[^"]*"', 'data-today="yesterday"', response.text())
        route.fulfill(response=response, body=re.sub(r'data-ms="\d+"', 'data-ms="9000"', body))

    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.route_web_socket(re.compile("/ws/daily/"), lambda socket: socket.close())
    page.route("**/daily", drawn_yesterday, times=1)
    page.goto(f"{site.url}/daily")
    expect(page.locator("#countdown")).to_have_text("0:09")
    page.clock.run_for(9000)
    expect(page.locator(".daily")).not_to_have_attribute("data-today", "yesterday")


@pytest.mark.parametrize(("screen", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_the_daily_pages_are_accessible_and_fit(new_page, site, today, axe, screen, scheme):
    page = new_page(**screen, color_scheme=scheme)
    for path in (today, "/daily/calendar", "/daily/standings", "/daily/9999-01-01"):
        page.goto(site.url + path)
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
