"""The play page as a player meets it: moves by mouse, touch or keys, and the cards on screen."""

import time

from playwright.sync_api import expect

RANKS = "A23456789TJQK"
CELLS = "abcdefgk"

# Each pile's cards in order. Foundations are "hS", "hH", "hC" and "hD".
_PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => [
    pile.dataset.pile + (pile.dataset.suit ?? ""),
    [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
]))"""

# A point on the strip of a card, or of a pile's exposed card, where it lies once it has landed.
_POINT = """(selector) => {
    const found = document.querySelector(selector);
    const element = found.dataset.pile ? found.lastElementChild : found;
    const { x, y, width } = element.parentElement.getBoundingClientRect();
    return [x + width / 2, y + new DOMMatrix(element.style.transform).f + 7];
}"""

_TYPE = """(keys) => {
    for (const key of keys) {
        const press = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(press);
    }
}"""

_AT_REST = "() => !document.querySelector('.board').getAnimations({ subtree: true }).length"


class Table:
    """Wraps any page with a board. Reading the cards works on read-only boards too."""

    def __init__(self, page):
        self.page = page
        self._touch = None

    @classmethod
    def open(cls, page, site, path="/deal/1", **preferences):
        """Opens the play page, with the given preferences saved first."""
        if preferences:
            cls(page).post(site, "/api/preferences", preferences)
        page.goto(site.url + path)
        return cls(page).settle()

    @classmethod
    def deal(cls, page, site, preferences=None, **keys):
        """Deals a game with the keys of POST /api/games, and opens it."""
        game = cls(page).post(site, "/api/games", keys)["game"]
        return cls.open(page, site, f"/games/{game['id']}", **(preferences or {}))

    def post(self, site, path, data):
        context = self.page.context
        if not context.cookies():
            context.request.get(site.url)
        token = next(c["value"] for c in context.cookies() if c["name"] == "csrftoken")
        response = context.request.post(site.url + path, data=data, headers={"X-CSRFToken": token})
        assert response.ok, response.text()
        return response.json()

    def settle(self):
        """Waits until the server has answered all input."""
        expect(self.page.locator("#table")).to_have_attribute("data-unanswered", "0")
        return self

    def rest(self):
        """Waits until no card is moving."""
        self.page.wait_for_function(_AT_REST)
        return self

    @property
    def id(self):
        return self.page.locator("#table").get_attribute("data-game")

    @property
    def piles(self):
        return self.page.evaluate(_PILES)

    @property
    def position(self):
        """The cards on screen, in the form of the protocol."""
        piles = self.piles
        return {
            "columns": [piles[name] for name in "12345678"],
            "cells": [next(iter(piles[name]), None) for name in CELLS if name in piles],
            "foundations": {suit: len(piles[f"h{suit}"]) for suit in "CDHS"},
        }

    @property
    def stored(self):
        """The server's state of the game on screen."""
        origin = "/".join(self.page.url.split("/")[:3])
        return self.page.context.request.get(f"{origin}/api/games/{self.id}").json()["game"]

    def assert_matches_server(self):
        stored = self.settle().stored
        assert self.position == {key: stored[key] for key in ("columns", "cells", "foundations")}
        assert self.page.locator("[data-card]").count() == 52
        return stored

    def card(self, code):
        return self.page.locator(f'[data-card="{code}"]')

    def expect_card(self, code, pile):
        expect(self.page.locator(f'{_selector(pile)} [data-card="{code}"]')).to_be_attached()

    def point(self, name):
        """Where to touch a card such as "6D", or a pile such as "4", "e" or "hS"."""
        return self.page.evaluate(_POINT, _selector(name))

    def press(self, label):
        """Clicks one of the game's controls."""
        self.page.locator(".controls").get_by_role("button", name=label).click()

    def click(self, name, **options):
        self.page.mouse.click(*self.point(name), **options)

    def tap(self, name):
        self.page.touchscreen.tap(*self.point(name))

    def drag(self, card, pile, *, miss=(0, 0), release=True):
        (x, y), mouse = self.point(pile), self.page.mouse
        mouse.move(*self.point(card))
        mouse.down()
        mouse.move(x + miss[0], y + miss[1], steps=2)
        if release:
            mouse.up()

    def swipe(self, card, pile):
        """Flicks with a finger. The times are given, so that it is as quick on a busy machine."""
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = self.point(card), self.point(pile)
        path = [(x, y), ((x + to_x) / 2, (y + to_y) / 2), (to_x, to_y)]
        touches = [*([{"x": x, "y": y}] for x, y in path), []]
        kinds, began = ("touchStart", "touchMove", "touchMove", "touchEnd"), time.time()
        for step, (kind, points) in enumerate(zip(kinds, touches, strict=True)):
            event = {"type": kind, "touchPoints": points, "timestamp": began + step * 0.008}
            self._touch.send("Input.dispatchTouchEvent", event)

    def play(self, moves, by="mouse"):
        """Plays moves in notation, without waiting for the server.

        `by` is "mouse" or "finger" to drag, "keys", or "taps" with the tap setting on "choose".
        """
        piles = self.piles
        for move in moves.split():
            card = _leader(piles, move)
            pile = f"h{card[1]}" if move[1] == "h" else move[1]
            if by == "keys":
                self.page.keyboard.type(move)
            elif by == "taps":
                self.tap(card)
                self.tap(pile)
            else:
                {"mouse": self.drag, "finger": self.swipe}[by](card, pile)
            piles = self.piles
            if by == "keys" and card in piles[move[0]]:
                if self.page.locator(".aimed").count():
                    self.page.keyboard.press("Enter")  # or it would wait for a run's length
                piles = self.piles
            assert card not in piles[move[0]], f"{move} was not played"
        return self

    def hurry(self, moves):
        """Types a whole line between two frames, for a test that needs only where it leads.

        It cannot play a game without undo, where each move waits for the server's answer.
        """
        self.page.evaluate(_TYPE, moves.replace(" ", ""))
        return self


def _leader(piles, move):
    if move[1].isdigit() and piles[move[1]]:
        rank, suit = piles[move[1]][-1]
        return RANKS[RANKS.index(rank) - 1] + suit
    return piles[move[0]][-int(move[3:] or "1", 16)]


def _selector(name):
    if len(name) == 1:
        return f'[data-pile="{name}"]'
    return f'[data-suit="{name[1]}"]' if name[0] == "h" else f'[data-card="{name}"]'
