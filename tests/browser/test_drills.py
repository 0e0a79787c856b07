"""A newcomer's drills, and then one from a game of their own."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.harness.visitors import command


def test_a_drill_is_explained_graded_once_and_outlasts_a_dropped_request(new_page, site, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    table, feedback = Table(page), page.locator("#feedback")

    def drill():
        return page.request.get(f"{site.url}/api/drills").json()["drill"]

    page.goto(f"{site.url}/coach/drills")
    expect(page.locator("#progress")).to_have_text("1 of 5")
    page.route("**/api/drills/x0", lambda route: route.abort(), times=1)
    page.keyboard.type(drill()["better"][0][:2])
    expect(feedback).to_contain_text("Right!")
    page.get_by_role("button", name="Next drill").dblclick()
    expect(page.locator("#progress")).to_have_text("2 of 5")
    expect(feedback).to_have_text("Play the best move.")

    game = table.post(site, "/api/games", {"deal": 15750})["game"]
    for do, keys in ("move", {"move": "2e"}), ("resign", {}):
        reply = table.post(site, f"/api/games/{game['id']}/commands", command(game, do, **keys))
        game = reply["game"]
    page.goto(f"{site.url}/coach")
    expect(page.locator("#drills")).to_contain_text("1 position is waiting", timeout=60_000)
    page.get_by_role("link", name="Go on with the drills").tap()
    expect(page.locator("#progress")).to_have_text("2 of 2")
    expect(page.locator(".move-arrow")).to_have_count(0)
    own = drill()
    page.keyboard.type(own["played"])
    expect(feedback).to_contain_text("wastes 4 moves. Try again.")
    expect(page.locator("#lesson")).to_contain_text("Aim for")
    assert axe(page) == []
    page.get_by_role("button", name="Show the answer").tap()
    expect(page.locator("#lesson")).to_contain_text("to a cell wasted 4 moves.")
    page.keyboard.type(own["better"][0])
    expect(feedback).to_contain_text("Right!")
    page.get_by_role("button", name="Finish").press("Enter")
    expect(page.locator("#drills")).to_contain_text("That is all for today.")
    drills = page.request.get(f"{site.url}/history/export.json").json()["drills"]
    assert [(each["showings"], each["right"]) for each in drills] == [(1, 1), (1, 0)]
