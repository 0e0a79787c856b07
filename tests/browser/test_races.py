"""Three players race to a podium and a rematch, while a fourth watches."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.racing import CALM, answer, join, press
from tests.browser.table import Table
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor
from tests.races.racing import do, see, sit_down, winning_moves


def at_the_table(page):
    expect(page).to_have_url(re.compile("/games/"))
    expect(page.locator("#rivals li")).to_have_count(2)
    return Table(page).settle()


def card_size(page):
    return page.locator("[data-card]").first.evaluate(
        "card => [card.offsetWidth, card.offsetHeight]"
    )


def test_a_double_tap_opens_one_race_and_new_game_asks_before_resigning_it(site, new_page):
    ann, bo = new_page(**CALM), RemoteVisitor(site)
    ann.goto(f"{site.url}/races")
    ann.get_by_label("Your name").fill("Ann")
    sent = []
    ann.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    with ann.expect_navigation():
        button = ann.get_by_role("button", name="Open a race")
        button.evaluate("button => { button.click(); button.click(); }")
    assert sent.count(f"{site.url}/races") == 1
    race = {"id": ann.url.rpartition("/")[2]}
    do(bo, race, "join")
    press(ann, "Start the race")
    expect(ann).to_have_url(re.compile("/games/"))
    Table(ann).settle()
    sit_down(bo, race)
    bo.do("resign")
    ann.locator("[data-action=new]:visible").first.click()
    expect(ann.get_by_text("The game in play will count as a loss.")).to_be_visible()
    assert see(bo, race)["status"] == "running"
    press(ann, "Resign and deal")
    eventually(lambda: see(bo, race)["status"] == "over")


def test_three_race_to_a_podium_and_a_rematch_while_a_fourth_watches(servers, new_page, axe):
    here, there = servers
    ann, cy, watcher = new_page(**CALM), new_page(**CALM), new_page(**CALM)
    bo = new_page(**PHONE, **CALM)
    cy.route_web_socket(re.compile("/ws/races/"), lambda socket: None)  # a line that has gone dead
    Table.open(bo, there)
    usual_size = card_size(bo)

    ann.goto(f"{here.url}/races")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Easy").check()
    assert axe(ann) == []
    press(ann, "Open a race")
    expect(ann.get_by_text("You can start once two players are in.")).to_be_visible()
    path = ann.url.removeprefix(here.url)
    join(bo, there.url + path, "Bo")
    join(cy, here.url + path, "<b>Cy</b>")
    watcher.goto(f"{there.url}{path}/screen")
    names = ["Ann (guest)", "Bo (guest)", "<b>Cy</b> (guest)"]
    for page in (ann, bo):
        expect(page.locator("#lanes bdi")).to_have_text(names)
    expect(watcher.locator("#lanes bdi")).to_have_text(["Ann", "Bo", "<b>Cy</b>"])
    assert axe(ann) == axe(watcher) == []

    press(ann, "Start the race")
    tables = first, second, third = [at_the_table(page) for page in (ann, bo, cy)]
    assert first.position == second.position == third.position
    assert card_size(bo) == usual_size
    *opening, last = winning_moves(second.stored)

    press(watcher, "Follow Bo (guest)")
    second.hurry(" ".join(opening)).settle()
    eventually(lambda: Table(watcher).piles == second.piles)
    home = sum(second.position["foundations"].values())
    expect(ann.locator("#rivals li", has_text="Bo").locator("b")).to_have_text(str(home))
    assert axe(bo) == axe(watcher) == []

    bo.reload()
    at_the_table(bo).play(last, by="keys")
    expect(bo.get_by_text("Place 1 of 3")).to_be_visible()
    expect(bo.get_by_role("heading", name="You won")).to_be_visible()
    expect(ann.locator("#race-news")).to_have_text("Bo (guest) finishes in place 1.")
    first.hurry(" ".join([*opening, last]))
    expect(ann.get_by_text("Place 2 of 3")).to_be_visible()
    expect(ann.get_by_role("heading", name="All cards home", exact=True)).to_be_visible()
    resign = {"id": "resign", "version": 0, "do": "resign"}
    third.post(here, f"/api/games/{third.id}/commands", resign)

    expect(watcher.locator("#podium bdi")).to_have_text(["Bo", "Ann", "<b>Cy</b>"])
    reviews = watcher.locator("#podium a").evaluate_all("all => all.map(a => a.pathname)")
    assert reviews == [f"/games/{tables[index].id}" for index in (1, 0, 2)]
    assert axe(watcher) == []

    expect(cy.get_by_text("Place 3 of 3")).to_be_visible()
    ann.get_by_role("link", name="Podium and rematch").click()
    press(ann, "Rematch")
    for page in (ann, bo, cy, watcher):
        expect(page.get_by_role("heading", name="Round 2 Waiting for players")).to_be_visible()
        scores = ["2", "1", "0"] if page is watcher else ["2 points", "1 point", "0 points"]
        expect(page.locator("#lanes bdi")).to_contain_text(["Bo", "Ann", "Cy"])
        expect(page.locator("#lanes .lane-figure")).to_have_text(scores)
    press(ann, "Remove <b>Cy</b> (guest)")
    answer(ann, "Remove")
    expect(cy.get_by_text("The host has removed you from this race.")).to_be_visible()
    press(ann, "Leave")
    answer(ann, "Leave the race")
    expect(bo.locator("#lanes li")).to_have_text([re.compile("Bo.*Host")])
