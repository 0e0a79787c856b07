"""The "Steady hands" setting. Each touch is given its time, so a busy machine changes nothing."""

import time

import pytest

from tests.browser.conftest import PHONE
from tests.browser.table import Table


class Finger:
    def __init__(self, page):
        self.screen = page.context.new_cdp_session(page)
        self.now = time.time()

    def press(self, point, *, after=1.0, lasting=0.05, slide=0):
        """Touches a point `after` seconds from the last lift, and slides to the right."""
        x, y = point
        self._send("touchStart", after, {"x": x, "y": y})
        if slide:
            self._send("touchMove", 0.01, {"x": x + slide, "y": y})
        self._send("touchEnd", lasting)

    def _send(self, kind, seconds, *points):
        self.now += seconds
        event = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self.screen.send("Input.dispatchTouchEvent", event)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE, reduced_motion="reduce")


def test_a_long_press_a_slide_and_a_bounce_each_do_one_thing(phone, site):
    table = Table.open(phone, site, steady=True, autoplay=False, seen_rules=True)
    finger = Finger(phone)

    def moves():
        return table.settle().stored["moves"]

    finger.press(table.point("1"), lasting=0.9)
    assert moves() == 1
    finger.press(table.point("2"), slide=30)
    assert moves() == 2
    x, y = table.point("3")
    finger.press((x, y))
    finger.press((x + 8, y - 12), after=0.59, lasting=0.2)
    assert moves() == 3
    finger.press(table.point("3"), after=0.02)  # over 600 ms since the tap that counted
    assert moves() == 4

    undo = middle(phone.locator(".controls [data-action=undo]"))
    finger.press(undo)
    finger.press(undo, after=0.4)
    assert moves() == 3
    finger.press(undo, slide=25, lasting=0.9)
    finger.press(undo, after=0.4)
    assert moves() == 2

    table.swipe("QS", "k")  # a drag is still a drag
    table.expect_card("QS", "k")


def test_a_bounce_does_not_play_the_card_that_it_picked_up(phone, site):
    table = Table.open(phone, site, steady=True, tap="choose")
    finger = Finger(phone)
    finger.press(table.point("QS"))
    finger.press(table.point("QS"), after=0.4)
    assert table.settle().stored["moves"] == 0
    finger.press(table.point("k"), after=0.1)
    table.expect_card("QS", "k")


def test_it_holds_away_from_the_table(phone, site):
    table = Table(phone)
    table.post(site, "/api/preferences", {"steady": True})
    phone.goto(f"{site.url}/analysis?deal=1")
    table.card("QS").wait_for()
    Finger(phone).press(table.point("QS"), slide=22, lasting=0.9)
    table.expect_card("QS", "e")
