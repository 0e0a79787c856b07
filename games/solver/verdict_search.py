"""Running the verdict search within an allowance."""

import numpy as np

from .allowance import Allowance
from .frame import Frame, record
from .growth import doubled, new_table, twice_as_long
from .kernel import verdict as kernel
from .kernel.frontier import FRONTIER_DTYPE, NODE_DTYPE, Nodes
from .kernel.state import State
from .results import Verdict

VERDICTS = {
    kernel.WON: Verdict.WINNABLE,
    kernel.LOST: Verdict.UNWINNABLE,
    kernel.PAUSED: Verdict.UNKNOWN,
}
FIRST_NODES = 2**10
# A few milliseconds' work between looks at the clock.
_FUEL = 2**13


def judge(frame: Frame, state: State, allowance: Allowance) -> tuple[Verdict, list[int]]:
    """The verdict, and the steps of a win if there is one."""
    frontier = record(FRONTIER_DTYPE)
    nodes, seen = np.empty(FIRST_NODES, NODE_DTYPE), new_table(2 * FIRST_NODES)
    kernel.begin(frame.layout, frontier, nodes, seen, state)
    while (outcome := kernel.advance(frame.layout, frontier, nodes, seen, _FUEL)) == kernel.PAUSED:
        if allowance.expired:
            break
        if frontier["used"] + kernel.MOST_STEPS > len(nodes):
            larger = doubled(seen, allowance.less(3 * nodes.nbytes))
            if larger is None or (longer := _extended(nodes)) is None:
                break
            nodes, seen = longer, larger
    return VERDICTS[outcome], _trace(nodes, frontier["used"] - 1) if outcome == kernel.WON else []


def _extended(nodes: Nodes) -> Nodes | None:
    longer = twice_as_long(nodes)
    if longer is not None:
        # Copied as plain words, because NumPy copies records field by field.
        longer[: len(nodes)].view(np.int64)[:] = nodes.view(np.int64)
    return longer


def _trace(nodes: Nodes, last: int) -> list[int]:
    origin, step, trail = nodes["origin"].item, nodes["step"].item, []
    while last:
        trail.append(step(last))
        last = origin(last)
    return trail[::-1]
