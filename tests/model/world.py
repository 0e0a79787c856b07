"""One run of the model: a clock, a few browsers, the ledger, and every feature's part."""

from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from inspect import getmembers, isfunction
from itertools import count
from random import Random, SystemRandom

import pytest
import time_machine
from django.core.cache import caches
from django.core.management import call_command
from django.test import override_settings

from eightoff_site.ops import housekeeping
from tests.harness.boards import position_of
from tests.model import stored
from tests.model.browser import Browser
from tests.model.ledger import Game, Person
from tests.model.parts import find_parts
from tests.model.playing import Table

# A Friday, so that a few days bring a new week and a new month.
START = datetime(2027, 2, 26, 9, 20, tzinfo=UTC)
ZONES = {"A": "UTC", "B": "Pacific/Auckland", "C": "America/Los_Angeles", "D": "UTC"}
PARTS = find_parts()
MILESTONES = {"no moves left", "a loss undone"}.union(*(part.milestones for part in PARTS))

_TICK = timedelta(milliseconds=137)
_HOUSEKEEPING_EVERY = timedelta(minutes=5)


class World:
    def __init__(self, clock, patch, tally):
        self.now, self.patch, self.tally = START, patch, tally
        self._clock, self._tidied_at, self._guests = clock, START, count(1)
        self.games, self.accounts, self.diary = [], [], []
        self.taken = []  # each step's method and arguments, after the person who took it
        self.clubs = {}  # the members, by the address of a page that ranks them among themselves
        self.browsers = [Browser(name, self.new_guest(), zone) for name, zone in ZONES.items()]
        self.onlooker = Browser("onlooker")  # sees what is public, and is nobody
        self._stored = stored.Games(self)
        self.parts = [part(self) for part in PARTS]
        self.steps = dict(self._marked("step"))
        self._checks = [method for _name, method in self._marked("is_check")]
        self.tell("set_up")

    # Taking steps

    def take(self, name, **arguments):
        """Take a step, and then check the site through the browser that the step returns.

        If it returns none, the browsers take turns. An argument may be given as it is printed: a
        browser's or an account's name, or a game's number.
        """
        method = self.steps[name]
        options = method.step.options(method.__self__)
        for key, given in arguments.items():
            printed_alike = (option for option in options[key] if repr(option) == repr(given))
            arguments[key] = next(printed_alike, given)
        written = "".join(f", {key}={value!r}" for key, value in arguments.items())
        self.diary.append(f"world.take({name!r}{written})")
        if browser := arguments.get("browser"):
            self.taken.append((browser.person, method, arguments))
        self.tally["steps"] += 1
        self.tick()
        witness = method(**arguments) or self.browsers[len(self.diary) % len(self.browsers)]
        self.check([witness])

    def check(self, browsers):
        """Reading a page can bring stored figures up to date, so the checks' order varies."""
        for browser in (*self.browsers, self.onlooker):
            browser.forget_pages()
        for browser in browsers:
            for check in Random(len(self.diary)).sample(self._checks, len(self._checks)):
                check(browser)
        self._stored.check()

    def finish(self):
        self.check(self.browsers)
        stored.verify_all()

    def reached(self, milestone):
        self.tally[milestone] += 1

    def tell(self, hook, *arguments):
        for part in self.parts:
            getattr(part, hook)(*arguments)

    # Time

    def tick(self):
        self.wait(_TICK)

    def wait(self, span):
        """A server does its housekeeping every few minutes, and so meets any deadline by then."""
        self.now += span
        self._clock.move_to(self.now)
        overdue = [game for game in self.open_games() if game.deadline <= self.now]
        for game in sorted(overdue, key=lambda game: game.deadline):
            self.decide(game, "lost", final=True, at=game.deadline)
            self.reached(f"{game.kind.name} ran out of time")
        if overdue or self.now - self._tidied_at >= _HOUSEKEEPING_EVERY:
            housekeeping.tidy()
            self._tidied_at = self.now

    # People

    def new_guest(self):
        return Person(f"Gus{next(self._guests)}")

    def browsers_of(self, person):
        return [browser for browser in self.browsers if browser.person is person]

    def end_sessions(self, person):
        for browser in self.browsers_of(person):
            browser.person = self.new_guest()

    def profiles(self, browser):
        """Each account that has a profile, with its page."""
        listed = [person for person in self.accounts if person.is_listed]
        return [(person, browser.page(f"/players/{person.name}")) for person in listed]

    def club_pages(self, browser):
        """The members who are shown in each of the browser's clubs, with its page."""
        return [
            ([member for member in members if not member.banned], browser.page(address))
            for address, members in self.clubs.items()
            if browser.person in members
        ]

    # Games

    def open_games(self):
        return [game for game in self.games if game.owner and not game.final]

    def find(self, state):
        return next((game for game in self.games if game.id == state["id"]), None)

    def record(self, browser, state, kind, **marks):
        """Write down a new game, whose cards the browser has just been sent."""
        assert self.find(state) is None, "An old game came back where a new one was due."
        person, cards = browser.person, position_of(state)
        marks = {"played_at": self.now, "touched_at": self.now, "home": cards.cards_home} | marks
        game = Game(len(self.games), state["id"], kind, person, cards, **marks)
        game.practice |= kind.repeat_is_practice and person.has_finished(cards)
        self.games.append(game)
        person.games.append(game)
        return game

    def play(self, browser, game, way):
        Table(self, browser, game).play(way)

    def resign(self, game):
        """A game with no moves left keeps the time at which it was lost."""
        if game.status == "playing":
            game.played_at = self.now
        self.decide(game, "lost", final=True)

    def decide(self, game, status, *, final, at=None):
        is_new = game.status == "playing"
        game.status, game.final, game.ended_at = status, final, game.ended_at or at or self.now
        if is_new and game.started:
            self.reached(f"{game.kind.name} {status}")
            self.tell("on_result", game)

    def _marked(self, mark):
        return [
            (name, getattr(part, name))
            for part in self.parts
            for name, function in getmembers(type(part), isfunction)
            if hasattr(function, mark)
        ]


@contextmanager
def fresh_world(tally=None):
    """An empty site whose secrets are seeded, so that the same steps deal the same cards."""
    with ExitStack() as stack:
        clock = stack.enter_context(time_machine.travel(START, tick=False))
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        stack.enter_context(override_settings(RATE_LIMITS=False, DAILY_BACKUPS=False))
        stack.callback(_empty_the_site)
        chance = Random(0)
        patch.setattr(SystemRandom, "getrandbits", chance.getrandbits)
        patch.setattr(SystemRandom, "random", chance.random)
        yield World(clock, patch, Counter() if tally is None else tally)


def _empty_the_site():
    call_command("flush", interactive=False)
    for cache in caches.all():
        cache.clear()
