"""Verdicts for many numbered deals at once. Importing this loads Numba."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from games.engine import STANDARD, Rules, deal

from .allowance import Allowance
from .frame import record
from .growth import new_table
from .kernel.board import BOARD_SHAPE
from .kernel.census import judge_deals
from .kernel.frontier import FRONTIER_DTYPE, NODE_DTYPE
from .kernel.layout import LAYOUT_DTYPE
from .kernel.verdict import PAUSED, WON
from .results import Budget, Verdict
from .study import Study

_BATCH = 2000
# Enough for nearly every deal, yet within a core's cache. The others get a search of their own.
_NODES = 2**13
_PER_DEAL = Budget(seconds=60)


class Tally(NamedTuple):
    """Every deal that is not listed is proved winnable."""

    deals: range
    unwinnable: list[int]
    unknown: list[int]


def census(first: int, last: int, rules: Rules = STANDARD, jobs: int = 1) -> Iterator[Tally]:
    """Tallies that cover the deals from `first` to `last`, in order."""
    with ThreadPoolExecutor(jobs) as pool:
        running: deque[Future[Tally]] = deque()
        for start in range(first, last + 1, _BATCH):
            running.append(pool.submit(_tally, range(start, min(start + _BATCH, last + 1)), rules))
            if len(running) > jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def _tally(deals: range, rules: Rules) -> Tally:
    layout = record(LAYOUT_DTYPE)
    layout["cells"], layout["any_card"] = rules.cells, rules.any_card
    nodes, seen = np.empty(_NODES, NODE_DTYPE), new_table(2 * _NODES)
    board, outcomes = np.empty(BOARD_SHAPE, np.int8), np.empty(len(deals), np.int8)
    judge_deals(layout, record(FRONTIER_DTYPE), nodes, seen, board, deals.start, outcomes)
    tally = Tally(deals, [], [])
    for index in np.flatnonzero(outcomes != WON):
        number = deals[index]
        verdict = _verdict(number, rules) if outcomes[index] == PAUSED else Verdict.UNWINNABLE
        if verdict is Verdict.UNWINNABLE:
            tally.unwinnable.append(number)
        elif verdict is Verdict.UNKNOWN:
            tally.unknown.append(number)
    return tally


def _verdict(number: int, rules: Rules) -> Verdict:
    position = deal(number, rules)
    return Study(position).verdict(position, Allowance.start(_PER_DEAL))
