"""How a feature adds to the model: with a `Part`, in `site_model.py` in its own test folder."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pytest


class Part:
    """Made afresh for each run. Its methods are steps, checks, and the hooks below."""

    # What its steps can reach. A run prints how often it did, even if that was never.
    milestones = ()

    def __init__(self, world):
        self.world = world

    def set_up(self):
        """Every part exists, and no step has been taken."""

    def on_result(self, game):
        """The game has just been won or lost. A loss may not be final."""

    def on_judgement(self, game):
        """The game has just been voided or restored."""

    def on_sign_up(self, person):
        """The guest has become an account."""

    def on_merge(self, guest, account):
        """The guest's games are about to become the account's."""

    def on_erase(self, person):
        """The account has been deleted, and its games are about to be."""


class Step(NamedTuple):
    weight: int
    choices: dict[str, list | Callable]

    def options(self, part):
        """What each argument may be just now."""
        return {
            name: list(choice(part) if callable(choice) else choice)
            for name, choice in self.choices.items()
        }


def step(weight, **choices):
    """Marks something that people do. A greater weight has it done more often.

    Each argument has a list of values, or a function that gets one from the part. The step is
    not taken while any list is empty.
    """

    def mark(method):
        method.step = Step(weight, choices)
        return method

    return mark


def check(method):
    """Marks a method that takes a browser, and compares what it is shown with the ledger."""
    method.is_check = True
    return method


def browsers(part):
    return part.world.browsers


def guests(part):
    return [browser for browser in part.world.browsers if not browser.person.is_account]


def logged_in(part):
    return [browser for browser in part.world.browsers if browser.person.is_account]


def find_parts():
    files = sorted(Path(__file__).parents[1].glob("*/site_model.py"))
    names = [f"tests.{file.parent.name}.site_model" for file in files]
    # So that a check which fails shows both of its sides.
    pytest.register_assert_rewrite(*(name for name in names if name not in sys.modules))
    return [
        found
        for module in map(import_module, names)
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, Part)
        and found.__module__ == module.__name__
    ]
