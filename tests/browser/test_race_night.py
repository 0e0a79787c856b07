"""A night of two rounds, on a big screen and phones, with all that goes wrong at a real one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.racing import CALM, answer, join, press
from tests.browser.table import Table
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor
from tests.races.racing import do, open_race, see, sit_down, win, winning_moves

AT_THE_TABLE = re.compile("/games/")
SCREENS = ((1024, 768), (1280, 720), (1920, 1080))
# The smallest name's type, how many lanes are out of sight, and how far the page scrolls.
MEASURE = """() => {
  const lanes = [...document.querySelectorAll(".lanes li")].filter((li) => li.offsetParent);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const boxes = lanes.map((li) => li.getBoundingClientRect());
  const sizes = lanes.map((li) => parseFloat(getComputedStyle(li.querySelector("bdi")).fontSize));
  return {
    size: Math.min(...sizes),
    shown: boxes.filter((box) => box.bottom <= innerHeight && box.right <= innerWidth).length,
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
  };
}"""


class Sleeper:
    """A phone whose connections die without a word while it sleeps."""

    def __init__(self, page):
        self.page, self.asleep, self.lines = page, False, []
        page.route_web_socket(re.compile("/ws/races/"), self._connect)
        page.route(
            "**/api/races/**", lambda route: route.abort() if self.asleep else route.continue_()
        )

    def _connect(self, socket):
        if not self.asleep:
            server = socket.connect_to_server()
            server.on_close(lambda _code, _reason: None)
            self.lines.append(server)

    def sleep(self):
        self.asleep = True
        while self.lines:
            self.lines.pop().close()

    def wake(self):
        self.asleep = False
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def win_at_the_table(page):
    expect(page).to_have_url(AT_THE_TABLE)
    table = Table(page).settle()
    table.hurry(" ".join(winning_moves(table.stored)))
    expect(page.locator(".race-place")).to_be_visible()
    return table


@pytest.mark.waits
@pytest.mark.parametrize("servers", ["two processes"], indirect=True)
def test_a_whole_night(servers, new_page, axe):
    here, there = servers
    screen = new_page(viewport={"width": 1280, "height": 720}, **CALM)
    ann, bo, lee = (new_page(**PHONE, **CALM) for _ in range(3))
    phone, idle = Sleeper(bo), RemoteVisitor(there)

    screen.goto(f"{here.url}/races")
    screen.get_by_label("Your name").fill("Teacher")
    screen.get_by_label("Easy").check()
    screen.get_by_text("Title, rounds and time").click()
    screen.get_by_label("Title", exact=True).fill("Friday night")
    screen.get_by_label("Rounds", exact=True).select_option("2")
    press(screen, "Open a race")
    press(screen, "Host without racing")
    expect(screen.get_by_role("button", name="Race as well")).to_be_visible()
    path = screen.url.removeprefix(here.url)
    first = {"id": path.rpartition("/")[2]}
    press(screen, "Leave")
    answer(screen, "Cancel")
    screen.get_by_role("link", name="Big screen").click()
    join(bo, there.url + path, "Bo")
    phone.sleep()
    join(ann, there.url + path, "Ann")
    do(idle, first, "join", name="Idle")

    press(screen, "Remove Ann (guest)")
    answer(screen, "Remove")
    expect(ann.get_by_text("The host has removed you")).to_be_visible()
    press(screen, "Let Ann (guest) back in")
    expect(ann.locator("#lanes .current")).to_contain_text("Ann")

    lee.goto(there.url + path)
    lee.get_by_label("Your name").fill("ann")
    press(lee, "Join the race")
    expect(lee.get_by_text("already called ann")).to_be_visible()
    lee.get_by_label("Your name").fill("Lee")
    assert axe(screen) == []
    eventually(lambda: see(idle, first)["players"][0].get("away"))
    press(screen, "Start the race")
    expect(lee.get_by_text("This round has started, so you are watching.")).to_be_visible()
    expect(lee.locator(".race-countdown")).to_be_hidden()
    press(lee, "Join the next round")
    expect(lee.get_by_text("You are watching. You will play the next round.")).to_be_visible()
    phone.wake()
    expect(bo.get_by_text("You were away at the start.")).to_be_visible()

    review = f"{there.url}/games/{win_at_the_table(ann).id}"
    sit_down(idle, first)
    press(screen, "End the round")
    answer(screen, "End the round")
    expect(screen.locator("#results bdi")).to_have_text(["Ann", "Idle"])
    expect(bo.get_by_text("Teacher (guest) will start the next round.")).to_be_visible()
    assert axe(screen) == axe(bo) == []
    ann.goto(review)

    press(screen, "Next round")
    expect(ann.get_by_text("The next round is about to start.")).to_be_visible()
    for page in (bo, lee):
        expect(page.get_by_role("heading", name="Round 2 of 2 Waiting")).to_be_visible()
        assert page.url == there.url + path
    second = see(idle, {"id": see(idle, first)["rematch"]})
    screen.get_by_label("Medium").check()
    press(screen, "Start the race")
    assert win_at_the_table(bo).stored["difficulty"] == "medium"
    expect(lee).to_have_url(AT_THE_TABLE)
    win_at_the_table(ann)
    sit_down(idle, second)
    press(screen, "End the round")
    answer(screen, "End the round")

    expect(lee.get_by_text("The host ended the round.")).to_be_visible()
    expect(screen.get_by_role("heading", name="Ann is the champion")).to_be_visible()
    expect(screen.locator("#podium li").first).to_contain_text(re.compile("Ann.*3 points", re.S))
    expect(screen.get_by_role("button", name="Next round")).to_be_hidden()
    lee.get_by_role("link", name="Podium and standings").click()
    expect(lee.locator("#rounds li")).to_have_text([re.compile("Ann"), re.compile("Bo")])
    assert axe(screen) == axe(lee) == []


def test_the_big_screen_shows_thirty_players_at_every_stage(site, new_page):
    host, *others = racers = [RemoteVisitor(site) for _ in range(30)]
    race = open_race(host, name="Host", title="Class 7b, Friday", rounds=2)
    for number, racer in enumerate(others):
        do(racer, race, "join", name=f"Player {number}")
    screen = new_page(**CALM)
    screen.goto(f"{site.url}{race['url']}/screen")

    def check(heading):
        expect(screen.get_by_role("heading", name=heading)).to_be_visible()
        for width, height in SCREENS:
            screen.set_viewport_size({"width": width, "height": height})
            screen.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            seen = screen.evaluate(MEASURE)
            assert (seen["shown"], seen["scrolls"]) == (30, False), (heading, width)
            assert seen["size"] >= 20, (heading, width)
        assert "guest" not in screen.locator(".race-side").inner_text()

    check("30 players")
    for racer in racers:
        see(racer, race)
    do(host, race, "start")
    eventually(lambda: see(host, race)["game"])
    for racer in racers:
        sit_down(racer, race)
    win(host)
    check("The race is on")
    do(host, race, "end")
    check("Standings")
