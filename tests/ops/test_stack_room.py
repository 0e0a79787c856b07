import resource
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from eightoff_site.ops.stack_room import with_stack_room

CALLS = 1000


def page_faults():
    return resource.getrusage(resource.RUSAGE_THREAD).ru_minflt


def worst_loop(depth):
    """The most page faults that a loop of calls causes, at any depth down to this one."""
    if not depth:
        return 0
    before = page_faults()
    for _ in range(CALLS):
        worst_loop(0)
    return max(page_faults() - before, worst_loop(depth - 1))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux counts faults by thread.")
def test_a_loop_takes_no_new_memory_for_each_call_at_any_depth():
    with ThreadPoolExecutor(1) as fresh_stack:
        assert fresh_stack.submit(with_stack_room, worst_loop, 400).result() < CALLS / 2
