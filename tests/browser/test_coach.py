from random import Random

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.coach import players
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor
from tests.races.racing import winning_moves

EASY_DEALS = (2, 3, 8, 13, 15)


def share_cookies(visitor, page, site):
    cookies = visitor.client.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in cookies])


def test_accuracy_follows_a_win_to_its_review_and_the_coach_shows_a_habit(site, new_page, axe):
    visitor, style = RemoteVisitor(site), players.Style("missed_build")
    for number in range(1, 5):
        players.play_through(visitor, players.play(style, number, Random(1)))
    *moves, last = winning_moves(visitor.deal(deal=5))
    visitor.play(" ".join(moves))
    page = new_page(viewport={"width": 360, "height": 640})
    share_cookies(visitor, page, site)

    Table.open(page, site, f"/games/{visitor.game['id']}").play(last)
    expect(page.locator("#ending #accuracy")).to_have_text("Accuracy: 100%")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".facts #accuracy")).to_have_text("100%")
    page.get_by_role("link", name="Accuracy").click()

    habit = page.locator(".habit").first
    expect(habit.get_by_role("heading")).to_have_text("Missing a build")
    expect(habit.locator("[aria-pressed=true]")).to_contain_text("to a cell")
    expect(habit.locator(".board")).to_have_attribute("data-tone", "bad")
    habit.get_by_role("button", name="Better").click()
    expect(habit.locator(".board")).to_have_attribute("data-tone", "good")
    expect(habit.locator(".move-arrow")).to_have_count(1)
    expect(page.locator("#studying progress")).to_have_count(0)
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_follows_the_study_and_its_next_step_deals_a_harder_game(site, page):
    visitor = RemoteVisitor(site)
    for number in EASY_DEALS:
        players.play_through(visitor, players.play(players.PERFECT, number, Random(1)))
    eventually(lambda: len(visitor.get("/api/coach").json()["games"]) == len(EASY_DEALS))
    site.shell(f"Study.objects.filter(game={visitor.game['id']!r}).delete()")

    share_cookies(visitor, page, site)
    page.goto(f"{site.url}/coach")
    page.get_by_role("button", name="Try medium deals").click()
    page.wait_for_url("**/games/*")
    assert Table(page).settle().stored["difficulty"] == "medium"
    eventually(lambda: visitor.get("/api/preferences").json().get("difficulty") == "medium")
