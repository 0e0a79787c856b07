"""Whichever page shows the cards, the foundations are where the table has them."""

import pytest

from tests.browser.table import Table
from tests.challenges import playing
from tests.harness.site import eventually
from tests.harness.visitors import PASSWORD, RemoteVisitor, command
from tests.races import racing

SCREENS = [(360, 640), (390, 844), (768, 1024), (640, 360), (800, 600), (1440, 900)]

# Two frames let the board follow a change of size.
_PLACE = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const board = [...document.querySelectorAll(".board")].find((each) => each.offsetParent);
    const box = (selector) => board.querySelector(selector).getBoundingClientRect();
    const [first, last] = [box("[data-suit=S]"), box("[data-suit=D]")];
    const side = first.x <= box('[data-pile="1"]').x ? "left"
        : last.x >= box('[data-pile="8"]').x ? "right" : "middle";
    return `${first.y === last.y ? "a row" : "a column"} on the ${side}`;
}"""


@pytest.fixture(scope="module")
def challenge(site):
    sender = RemoteVisitor(site)
    sender.deal(deal=1, autoplay=False)
    playing.give_up(sender, after=2)
    return playing.send(sender, name="Sender")


@pytest.fixture(scope="module")
def race(site):
    host = RemoteVisitor(site)
    race = racing.open_race(host, RemoteVisitor(site), name="Host")
    racing.do(host, race, "start")
    eventually(lambda: racing.see(host, race)["status"] == "running")
    racing.sit_down(host, race)
    return race["id"]


def places(page):
    page.locator(".board [data-card]:visible").first.wait_for()
    found = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found.append(page.evaluate(_PLACE))
    return found


@pytest.mark.parametrize("side", ["right", "left"])
def test_every_page_has_the_foundations_in_one_place(site, new_page, challenge, race, side):
    page, name = new_page(reduced_motion="reduce"), f"admin-on-the-{side}"
    site.shell(f"User.objects.create_superuser({name!r}, password={PASSWORD!r})")
    page.goto(f"{site.url}/admin/")
    page.locator("[name=login]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Overview").wait_for()
    table = Table.deal(page, site, {"left_handed": side == "left"}, challenge=challenge)
    game = table.play("4e", by="keys").settle().stored
    at_the_table = places(page)
    assert at_the_table == [f"a row on the {side}"] * 3 + [f"a column on the {side}"] * 3
    table.post(site, f"/api/games/{game['id']}/commands", command(game, "resign"))

    found = {}
    for path, button in [
        ("/puzzles", None),
        ("/learn", None),
        ("/analysis?deal=1", None),
        (f"/games/{game['id']}", None),
        (f"/challenges/{challenge}/compare", None),
        (f"/races/{race}", "Follow Host (guest)"),
        (f"/admin/games/game/{game['id']}/change/", None),
    ]:
        page.goto(site.url + path)
        if button:
            page.get_by_role("button", name=button).click()
        found[path] = places(page)
    assert found == dict.fromkeys(found, at_the_table)
