"""Whatever two browsers do, and however long they wait, their records match a simple model."""

import re
from datetime import timedelta
from itertools import permutations
from operator import eq

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games.engine import SUITS, deal, format_board
from games.history.views import PAGE_SIZE
from games.models import DailyDeal, Deal
from games.reading import read_board
from tests.accounts.forms import log_in, log_out, sign_up
from tests.harness.visitors import Visitor
from tests.history import model, scripts

RUNS = settings(max_examples=8, stateful_step_count=16)
SCRIPTS = st.sampled_from(
    [scripts.AT_PAR, scripts.TWO_OVER, scripts.ANOTHER_WIN, scripts.STUCK, scripts.STUCK_TOO]
)
WAITS = st.sampled_from([timedelta(days=2), timedelta(days=31), timedelta(hours=13)])
# An exchange that leaves two suits in place makes a deal that is taken for the original.
EXCHANGES = [order for order in permutations(SUITS) if sum(map(eq, order, SUITS)) < 2]


def store_daily(day):
    """The deal of AT_PAR with its suits exchanged, so that the same moves win each date."""
    if DailyDeal.objects.filter(date=day).exists():
        return
    order = EXCHANGES[DailyDeal.objects.count()]
    suits, text = dict(zip(SUITS, order, strict=True)), format_board(deal(scripts.AT_PAR.deal))
    stored = Deal.objects.holding(
        read_board(re.sub(r"(?<=[2-9ATJQK])[CDHS]", lambda suit: suits[suit[0]], text))
    )
    Deal.objects.filter(pk=stored.pk).update(solved=True, par=scripts.AT_PAR.par, par_proved=True)
    DailyDeal.objects.create(date=day, deal=stored)


class Browser(Visitor):
    def __init__(self):
        super().__init__()
        self.name, self.player = None, model.ModelPlayer()

    def history(self, query=""):
        return [game.id for game in self.get(f"/history?{query}").context["games"]]


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = transaction.atomic()
        self.scratch.__enter__()
        self.travel = time_machine.travel("2030-01-01 12:00Z", tick=False)
        self.clock = self.travel.start()
        self.browser, self.other, self.accounts = Browser(), Browser(), {}

    def teardown(self):
        self.travel.stop()
        transaction.set_rollback(True)
        self.scratch.__exit__(None, None, None)

    def tick(self, step=timedelta(seconds=1)):
        self.clock.shift(step)
        self.now = timezone.now()
        for player in self.player, self.other.player, *self.accounts.values():
            player.expire(self.now)

    @property
    def player(self):
        return self.browser.player

    @property
    def game(self):
        """The open game that the browser's player turned to last."""
        return next(reversed(self.player.open), None)

    def resume(self):
        self.tick()
        self.browser.game = {"id": self.game.id}
        self.browser.state()
        return self.game

    def add(self, state, script, day=None):
        self.player.add(model.ModelGame(state["id"], script, self.now, self.now, day))

    @initialize(played=SCRIPTS, dealt=SCRIPTS)
    def arrive(self, played, dealt):
        """An account with a result is there from the start, so that short runs merge games too."""
        self.play_a_whole_game(played)
        self.sign_up()
        self.change_browser()
        self.deal(dealt, replace=False)

    # Playing

    @rule(script=SCRIPTS, replace=st.booleans())
    def deal(self, script, replace):
        self.tick()
        leaving = self.game if replace else None
        state = self.browser.deal(**script.keys, replaces=leaving and leaving.id)
        if leaving and not leaving.ranked:
            self.player.resign(leaving, self.now)
        self.add(state, script)

    @rule(count=st.sampled_from([0, 2, 99]))
    def start_the_daily(self, count):
        self.tick()
        today = self.now.date()
        store_daily(today)
        state = self.browser.deal(daily=today.isoformat())
        if any(game.day == today for game in self.player.open):
            assert state["id"] in [game.id for game in self.player.open]
            return
        self.add(state, scripts.TWO_OVER, today)
        if count:
            self.play(count)

    @precondition(lambda self: self.game and not self.game.result)
    @rule(count=st.sampled_from([99, 1, 3]))
    def play(self, count):
        game = self.resume()
        moves = game.script.moves.split()[game.place : game.place + count]
        self.browser.play(" ".join(moves))
        self.player.go_to(game, game.place + len(moves), self.now)

    @rule(script=SCRIPTS)
    def play_a_whole_game(self, script):
        self.deal(script, replace=False)
        self.play(99)

    @rule(script=SCRIPTS, count=st.sampled_from([1, 99]))
    def open_one_deal_twice(self, script, count):
        for moves in 1, count:
            self.deal(script, replace=False)
            self.play(moves)

    @precondition(lambda self: len(self.player.open) > 1)
    @rule()
    def turn_to_the_oldest_open_game(self):
        oldest = self.player.open[0]
        self.player.games.remove(oldest)
        self.player.games.append(oldest)

    @precondition(lambda self: self.game and self.game.place)
    @rule(do=st.sampled_from(["undo", "restart"]))
    def go_back(self, do):
        game = self.resume()
        self.browser.do(do)
        self.player.go_to(game, game.place - 1 if do == "undo" else 0, self.now)

    @precondition(lambda self: self.game)
    @rule()
    def resign(self):
        game = self.resume()
        self.browser.do("resign")
        self.player.resign(game, self.now)

    @precondition(lambda self: self.game)
    @rule()
    def glance_at_the_light(self):
        game = self.resume()
        game.assisted, game.touched = True, self.now
        self.browser.do("light", on=True)
        self.browser.do("light", on=False)

    # Time

    @rule(wait=WAITS)
    def stay_away(self, wait):
        self.tick(wait)
        self.histories_have_the_same_order()  # a visit too, so that the sessions last

    @rule(wait=WAITS, script=SCRIPTS, daily=st.booleans())
    def leave_a_game_for_another_and_stay_away(self, wait, script, daily):
        if daily:
            self.start_the_daily(2)
        else:
            self.deal(scripts.STUCK_TOO, replace=False)
            self.play(1)
        self.play_a_whole_game(script)
        self.stay_away(wait)

    # Accounts and devices

    @precondition(lambda self: not self.browser.name)
    @rule()
    def sign_up(self):
        name = self.browser.name = f"player{len(self.accounts)}"
        assert sign_up(self.browser, name).status_code == 302
        self.accounts[name] = self.player

    @precondition(lambda self: not self.browser.name)
    @rule(data=st.data())
    def log_in(self, data):
        self.enter(data.draw(st.sampled_from(sorted(self.accounts))))

    def enter(self, name):
        self.tick()
        assert log_in(self.browser, name).status_code == 302
        self.accounts[name].absorb(self.player, self.now)
        self.browser.name, self.browser.player = name, self.accounts[name]

    @precondition(lambda self: self.browser.name)
    @rule()
    def log_out(self):
        log_out(self.browser)
        self.browser.name, self.browser.player = None, model.ModelPlayer()

    @rule(script=SCRIPTS, daily=st.booleans(), data=st.data())
    def play_as_a_guest_and_log_in(self, script, daily, data):
        if self.browser.name:
            self.log_out()
        self.start_the_daily(99) if daily else self.play_a_whole_game(script)
        self.log_in(data)

    @precondition(lambda self: self.browser.name)
    @rule(shown=SCRIPTS)
    def log_in_on_a_second_device(self, shown):
        self.browser, self.other = Browser(), self.browser
        self.deal(shown, replace=False)
        blank = self.game
        self.enter(self.other.name)
        begun = [game for game in self.player.open if game.started]
        latest = max((game.touched for game in begun), default=None)
        for browser in self.browser, self.other:
            assert blank.id not in browser.history()
            resumed = browser.get("/").context["boot"]["game"]["id"]
            assert not begun or resumed in [game.id for game in begun if game.touched == latest]

    @rule()
    def change_browser(self):
        self.browser, self.other = self.other, self.browser

    @invariant()
    def statistics_match(self):
        for browser in self.browser, self.other:
            found, counted = browser.get("/api/stats").json(), browser.player.counted()
            unassisted = [game for game in counted if not game.assisted]
            assert model.figures(counted).items() <= found.items()
            assert model.figures(unassisted).items() <= found["unassisted"].items()
            assert model.days(counted) == found["days"]

    def histories_have_the_same_order(self):
        for browser in self.browser, self.other:
            newest_first = [game.id for game in reversed(browser.player.counted())]
            assert browser.history("only=counted") == newest_first[:PAGE_SIZE]


@pytest.mark.slow
def test_records_always_match_the_model(db, settings):
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False
    run_state_machine_as_test(Players, settings=RUNS)
