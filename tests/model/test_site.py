"""Random steps from every feature, with every check after each."""

import os
from collections import Counter
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.model.world import MILESTONES, fresh_world

LONG_RUN = int(os.environ.get("MODEL_EXAMPLES", 0))
EXAMPLES, STEPS = (LONG_RUN, 60) if LONG_RUN else (2, 30)


class Site(RuleBasedStateMachine):
    """One rule takes every step, because Hypothesis gives its own rules no weights."""

    def __init__(self, tally):
        super().__init__()
        self.tally, self.closing = tally, ExitStack()
        self.world, self.is_sound = None, False

    @initialize(turn=st.randoms(use_true_random=True))
    def open_the_site(self, turn):
        self.world, self.turn = self.closing.enter_context(fresh_world(self.tally)), turn
        self.tally["examples"] += 1

    @rule(data=st.data())
    def take_a_step(self, data):
        possible = []
        for name, method in self.world.steps.items():
            options = method.step.options(method.__self__)
            if all(options.values()):
                possible += [(name, options)] * method.step.weight
        name, options = self._choose(data, possible)
        self.is_sound = False
        self.world.take(name, **{key: self._choose(data, each) for key, each in options.items()})
        self.is_sound = True

    def teardown(self):
        with self.closing:
            if self.world:
                note("\n".join(["To repeat this in a test:", *self.world.diary]))
            if self.is_sound:
                self.world.finish()

    def _choose(self, data, options):
        """Hypothesis favours a list's first place and repeats its draws, so the list is turned."""
        place = data.draw(st.integers(0, len(options) - 1)) + self.turn.randrange(len(options))
        return options[place % len(options)]


@pytest.mark.slow
def test_the_site_agrees_with_the_model_after_every_step(transactional_db):
    tally = Counter()

    @seed(int(os.environ.get("MODEL_SEED", 0)))
    def machine():
        return Site(tally)

    limits = settings(
        max_examples=EXAMPLES,
        stateful_step_count=STEPS,
        phases=[Phase.generate],  # an example takes seconds, and shrinking takes hundreds
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine, settings=limits)
    for name in sorted(MILESTONES | tally.keys()):
        print(f"{tally[name]:6} {name}")
    assert tally["steps"] > EXAMPLES * STEPS / 2
