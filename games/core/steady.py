"""The thread for work that must keep up even on a site that is never idle.

It rests after each piece, so it takes at most half of a core, a tenth while the process is busy,
and a fiftieth while it is nearly full. It shares no queue with a hint, and lets one go first.
"""

import logging
import threading
import time
from collections.abc import Sequence

from django.db import connections

from games.core import queues
from games.core.idle import BUSY_SHARE, Task
from games.core.refusal import OUTAGES

logger = logging.getLogger(__name__)

_NEARLY_FULL_SHARE = 0.75  # of one core
# Each rest, in multiples of the CPU time that the last piece took, and the share of a core above
# which the process is too busy for it to be the last.
_RESTS = ((1, BUSY_SHARE), *[(8, _NEARLY_FULL_SHARE)] * 6)
_LOOK_AGAIN_SECONDS = 60
_AFTER_A_FAILURE_SECONDS = 1
# The thread waits for hints only so many times, since they may keep coming for ever.
_GLANCES_AT_HINTS, _GLANCE_SECONDS = 20, 0.025

_woken = threading.Event()
_tasks: list[Task] = []


def start(tasks: Sequence[Task]) -> None:
    _tasks.extend(tasks)
    threading.Thread(target=_work_forever, name="solver-steady", daemon=True).start()


def is_running(task: Task) -> bool:
    """False outside a server, and while the task's feature is switched off."""
    return task in _tasks


def wake() -> None:
    """A task has new work. Otherwise each is asked once a minute."""
    _woken.set()


def _work_forever() -> None:
    queues.yield_to_play(threading.get_native_id())
    while not queues.is_warm():
        time.sleep(0.25)
    while True:
        _woken.clear()
        if not sum(map(take_turn, _tasks)):
            _woken.wait(_LOOK_AGAIN_SECONDS)


def take_turn(task: Task) -> bool:
    """One piece of the task's work, and the rest after it. False if it had none."""
    _let_hints_go_first()
    began = time.thread_time()
    try:
        worked = task()
    except Exception as error:
        if not isinstance(error, OUTAGES):
            logger.exception("Background work failed.")
        time.sleep(_AFTER_A_FAILURE_SECONDS)
        worked = True
    finally:
        connections.close_all()  # PostgreSQL's pool is small, and players' moves need it
    if worked:
        _rest_after(time.thread_time() - began)
    return worked


def _let_hints_go_first() -> None:
    for _ in range(_GLANCES_AT_HINTS):
        if not len(queues.PROMPT):
            return
        time.sleep(_GLANCE_SECONDS)


def _rest_after(seconds: float) -> None:
    for multiple, too_busy in _RESTS:
        before = time.process_time()
        time.sleep(multiple * seconds)
        if time.process_time() - before <= too_busy * multiple * seconds:
            return
