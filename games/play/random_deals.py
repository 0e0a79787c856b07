"""Choosing a random deal that can be won."""

import contextlib
import secrets
from functools import cache
from importlib.resources import files

from games import solver
from games.core import queues
from games.core.refusal import Refusal
from games.engine import MAX_DEAL, Rules, deal
from games.models import Deal, Player
from games.play import par

BUDGET = solver.Budget(seconds=1)
_MOST_TRIES = 2000


def random_deal(player: Player, rules: Rules, difficulty: solver.Difficulty | None) -> Deal:
    """A fresh deal if the solver finds one promptly, so that New game never waits long."""
    if queues.is_warm():
        with contextlib.suppress(Refusal):
            search = queues.PROMPT.submit(object(), player.pk, lambda: _search(rules, difficulty))
            if found := queues.wait_for(search, seconds=1.5):
                return _store(rules, *found)
    return _from_reserve(player, rules, difficulty)


def _search(
    rules: Rules, difficulty: solver.Difficulty | None
) -> tuple[int, solver.Assessment] | None:
    numbers: list[int] = []

    def draw() -> int:
        numbers.append(secrets.randbelow(MAX_DEAL) + 1)
        return numbers[-1]

    candidates = (deal(draw(), rules) for _ in range(_MOST_TRIES))
    found = solver.find_deal(rules, difficulty, candidates, BUDGET)
    return found and (numbers[found[0]], found[1])


def _store(rules: Rules, number: int, assessment: solver.Assessment) -> Deal:
    if not assessment.solution.shortest:
        # A par is stored for good, so it must not be one that a hurried search left unproved.
        return _awaiting_par(rules, number)
    chosen = Deal.objects.holding(deal(number, rules), number)
    par.record(chosen, assessment)
    return chosen


def _from_reserve(player: Player, rules: Rules, difficulty: solver.Difficulty | None) -> Deal:
    grades = {n: grade for n, grade in _reserve()[rules].items() if difficulty in (None, grade)}
    played = set(player.games.values_list("deal__number", flat=True))
    number = secrets.choice(list(grades.keys() - played or grades))
    return _awaiting_par(rules, number, grades[number])


def _awaiting_par(rules: Rules, number: int, grade: str = "") -> Deal:
    """A deal that is proved winnable, and whose par is still to be found."""
    chosen = Deal.objects.holding(deal(number, rules), number)
    if not chosen.solved:
        chosen.winnable, chosen.difficulty = True, grade
        chosen.save(update_fields=["winnable", "difficulty"])
    return chosen


@cache
def _reserve() -> dict[Rules, dict[int, str]]:
    """Deals proved winnable ahead of time, with their grades."""
    reserve: dict[Rules, dict[int, str]] = {}
    for line in files("games.play").joinpath("reserve_deals.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            number, cells, any_card, grade = line.split()
            reserve.setdefault(Rules(int(cells), any_card == "1"), {})[int(number)] = grade
    return reserve
