"""Whatever two browsers do, in any order, their statistics match a simple model."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby

import time_machine
from django.db import transaction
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

from tests.accounts.forms import log_in, log_out, sign_up
from tests.harness.visitors import Visitor
from tests.history import scripts

RUNS = settings(max_examples=16, stateful_step_count=25)
SCRIPTS = st.sampled_from(
    [scripts.AT_PAR, scripts.TWO_OVER, scripts.ANOTHER_WIN, scripts.STUCK, scripts.STUCK_TOO]
)


@dataclass
class ModelGame:
    """A game is a script and a place in it. Times are counts of steps taken."""

    id: str
    script: scripts.Script
    dealt: int
    practice: bool
    place: int = 0
    undone: bool = False
    moved: bool = False
    assisted: bool = False
    final: bool = False
    result: str | None = None
    ended: int | None = None

    def go_to(self, place, now):
        self.undone |= place < self.place
        self.place, self.moved = place, True
        over = place == len(self.script.moves.split())
        self.result, self.ended = (self.script.ends, now) if over else (None, None)
        self.final = self.result == "won"

    def give_up(self, now):
        self.final = True
        if self.moved and not self.result:
            self.result, self.ended = "lost", now

    def repeats(self, games):
        deal = self.script.deal
        return any(g.script.deal == deal and g.result and g.ended <= self.dealt for g in games)


def expected(games):
    counted = sorted((g for g in games if g.result and not g.practice), key=lambda g: g.ended)
    wins = [g for g in counted if g.result == "won"]
    runs = [len(list(run)) * (key == "won") for key, run in groupby(g.result for g in counted)]
    over = [sum(m[1] != "h" for m in g.script.moves.split()) - g.script.par for g in wins]
    return {
        "played": len(counted),
        "won": len(wins),
        "lost": len(counted) - len(wins),
        "win_rate": len(wins) / len(counted) if counted else None,
        "current_streak": runs[-1] if runs else 0,
        "best_streak": max(runs, default=0),
        "clean_wins": sum(not (g.undone or g.assisted) for g in wins),
        "wins_at_par": over.count(0),
        "moves_over_par": sum(over) / len(over) if over else None,
    }


class Browser(Visitor):
    def __init__(self):
        super().__init__()
        self.name, self.games = None, []


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = transaction.atomic()
        self.scratch.__enter__()
        self.travel = time_machine.travel("2030-01-01 12:00Z", tick=False)
        self.clock, self.now = self.travel.start(), 0
        self.browser, self.other, self.accounts = Browser(), Browser(), {}

    def teardown(self):
        self.travel.stop()
        transaction.set_rollback(True)
        self.scratch.__exit__(None, None, None)

    def tick(self):
        self.clock.shift(timedelta(minutes=1))
        self.now += 1

    @property
    def game(self):
        """The latest game that the browser's player has open."""
        return next((game for game in reversed(self.browser.games) if not game.final), None)

    def resume(self):
        self.tick()
        self.browser.game = {"id": self.game.id}
        self.browser.state()
        return self.game

    @initialize(played=SCRIPTS, dealt=SCRIPTS)
    def arrive(self, played, dealt):
        """An account with a result is there from the start, so that short runs merge games too."""
        self.play_a_whole_game(played)
        self.sign_up()
        self.change_browser()
        self.deal(dealt, replace=False)

    @rule(script=SCRIPTS, replace=st.booleans())
    def deal(self, script, replace):
        self.tick()
        leaving = self.game if replace else None
        state = self.browser.deal(**script.keys, replaces=leaving and leaving.id)
        if leaving:
            leaving.give_up(self.now)
        game = ModelGame(state["id"], script, self.now, practice=False)
        game.practice = game.repeats(self.browser.games)
        self.browser.games.append(game)

    @precondition(lambda self: self.game and not self.game.result)
    @rule(count=st.sampled_from([99, 1, 3]))
    def play(self, count):
        game = self.resume()
        moves = game.script.moves.split()[game.place : game.place + count]
        self.browser.play(" ".join(moves))
        game.go_to(game.place + len(moves), self.now)

    @rule(script=SCRIPTS)
    def play_a_whole_game(self, script):
        self.deal(script, replace=False)
        self.play(99)

    @precondition(lambda self: self.game and self.game.place)
    @rule(do=st.sampled_from(["undo", "restart"]))
    def go_back(self, do):
        game = self.resume()
        self.browser.do(do)
        game.go_to(game.place - 1 if do == "undo" else 0, self.now)

    @precondition(lambda self: self.game)
    @rule()
    def resign(self):
        game = self.resume()
        self.browser.do("resign")
        game.give_up(self.now)

    @precondition(lambda self: self.game)
    @rule()
    def glance_at_the_light(self):
        self.resume().assisted = True
        self.browser.do("light", on=True)
        self.browser.do("light", on=False)

    @precondition(lambda self: not self.browser.name)
    @rule()
    def sign_up(self):
        name = self.browser.name = f"player{len(self.accounts)}"
        assert sign_up(self.browser, name).status_code == 302
        self.accounts[name] = self.browser.games

    @precondition(lambda self: not self.browser.name)
    @rule(data=st.data())
    def log_in(self, data):
        name = data.draw(st.sampled_from(sorted(self.accounts)))
        assert log_in(self.browser, name).status_code == 302
        kept, brought = self.accounts[name], self.browser.games
        for games, others in (kept, brought), (brought, kept):
            for game in games:
                game.practice |= game.repeats(others)
        kept += brought
        self.browser.name, self.browser.games = name, kept

    @precondition(lambda self: self.browser.name)
    @rule()
    def log_out(self):
        log_out(self.browser)
        self.browser.name, self.browser.games = None, []

    @rule(script=SCRIPTS, data=st.data())
    def play_as_a_guest_and_log_in(self, script, data):
        if self.browser.name:
            self.log_out()
        self.play_a_whole_game(script)
        self.log_in(data)

    @rule()
    def change_browser(self):
        self.browser, self.other = self.other, self.browser

    @invariant()
    def statistics_match(self):
        for browser in self.browser, self.other:
            found = browser.get("/api/stats").json()
            unassisted = [game for game in browser.games if not game.assisted]
            assert expected(browser.games).items() <= found.items()
            assert expected(unassisted).items() <= found["unassisted"].items()


def test_statistics_always_match_the_model(db, settings):
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False
    run_state_machine_as_test(Players, settings=RUNS)
