"""Deals that were graded ahead of time and come with the site, in reserve_deals.txt."""

from functools import cache
from importlib.resources import files
from typing import Any

from games.engine import Rules, deal, pack
from games.models import Deal
from games.solver import Difficulty


@cache
def numbers(rules: Rules, difficulty: Difficulty | None) -> frozenset[int]:
    graded = _graded()[rules].items()
    return frozenset(number for number, (grade, _par) in graded if difficulty in (None, grade))


def store(rules: Rules, number: int) -> tuple[Deal, bool]:
    """Any number's row, and whether it is new. A reserve deal's lacks only the line for its par."""
    return Deal.objects.get_or_create(**_identity(rules, number), defaults=_facts(rules, number))


def preview(rules: Rules, number: int) -> Deal:
    """A reserve deal to show, which is not stored."""
    return Deal(**_identity(rules, number), **_facts(rules, number))


def _identity(rules: Rules, number: int) -> dict[str, Any]:
    board = pack(deal(number, rules))
    return {"board": board, "number": number, "cells": rules.cells, "any_card": rules.any_card}


def _facts(rules: Rules, number: int) -> dict[str, Any]:
    if number not in _graded()[rules]:
        return {}
    grade, par = _graded()[rules][number]
    return {"solved": True, "winnable": True, "difficulty": grade, "par": par, "par_proved": True}


@cache
def _graded() -> dict[Rules, dict[int, tuple[str, int]]]:
    reserve: dict[Rules, dict[int, tuple[str, int]]] = {}
    for line in files("games.play").joinpath("reserve_deals.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            number, cells, any_card, grade, par = line.split()
            rules = Rules(int(cells), any_card == "1")
            reserve.setdefault(rules, {})[int(number)] = (grade, int(par))
    return reserve
