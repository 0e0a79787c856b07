from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.challenges.playing import give_up, send, start
from tests.harness.visitors import RemoteVisitor


def test_the_dot_follows_an_answer_without_a_reload(site, new_page, axe):
    sender, friend = RemoteVisitor(site), RemoteVisitor(site)
    sender.deal(deal=1, autoplay=False)
    give_up(sender)
    challenge = send(sender, name="Kit")
    page = new_page(**PHONE, reduced_motion="reduce")
    cookies = sender.client.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
    dots = page.locator(".waiting-dot:visible")
    friends = page.get_by_role("link", name="Friends (something waits for you)")

    Table.open(page, site, "/")
    expect(page).to_have_title("Solitaire · Eight Off")
    expect(page.get_by_role("link", name="Eight Off Solitaire")).to_be_in_viewport(ratio=1)
    expect(dots).to_have_count(0)

    start(friend, challenge)
    give_up(friend)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(friends).to_be_visible()
    expect(dots).to_have_count(1)
    assert axe(page) == []

    page.goto(f"{site.url}/offline/notice")  # as the service worker keeps it, for nobody
    expect(friends).to_be_visible()

    page.set_viewport_size({"width": 640, "height": 360})  # only the menu's button shows
    page.goto(site.url)
    expect(page.get_by_role("button", name="Site menu (something waits for you)")).to_be_visible()
    page.get_by_role("button", name="Site menu").tap()
    friends.tap()
    page.locator("#challenge-notice").get_by_role("button", name="Dismiss").tap()
    expect(dots).to_have_count(0)
