"""The thread for work that nobody is waiting for. It works only while the process is quiet."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from django.db import connections

from games.core import queues
from games.core.refusal import OUTAGES

# Does one small piece of its work, and returns False if there was none to do.
Task = Callable[[], bool]

logger = logging.getLogger(__name__)

BUSY_SHARE = 0.5  # of one core
_WATCH_SECONDS = 0.25
_LOOK_AGAIN_SECONDS = 60

_woken = threading.Event()
_may_have_work: set[Task] = set()


def start(tasks: Sequence[Task]) -> None:
    threading.Thread(target=_work_forever, args=[tasks], name="solver-idle", daemon=True).start()


def wake(*tasks: Task) -> None:
    """These may have new work. The others are asked once a minute."""
    _may_have_work.update(tasks)
    _woken.set()


def _work_forever(tasks: Sequence[Task]) -> None:
    queues.yield_to_play(threading.get_native_id())
    next_look = time.monotonic() + _LOOK_AGAIN_SECONDS
    while True:
        _woken.wait(next_look - time.monotonic())
        if time.monotonic() >= next_look:
            next_look = time.monotonic() + _LOOK_AGAIN_SECONDS
            wake(*tasks)
        _woken.clear()
        while not _stays_quiet():
            pass
        if _work_a_spell(tasks):
            wake()
        connections.close_all()


def _stays_quiet() -> bool:
    before = time.process_time()
    time.sleep(_WATCH_SECONDS)
    return time.process_time() - before < BUSY_SHARE * _WATCH_SECONDS and _solver_is_free()


def _solver_is_free() -> bool:
    return queues.is_warm() and not any(map(len, queues.LANES))


def _work_a_spell(tasks: Sequence[Task]) -> bool:
    """For about as long as it watched. False once there is nothing left to do."""
    deadline = time.monotonic() + _WATCH_SECONDS
    while any(map(_attempt, tasks)):
        if time.monotonic() > deadline or not _solver_is_free():
            return True
    return False


def _attempt(task: Task) -> bool:
    if task not in _may_have_work:
        return False
    _may_have_work.remove(task)
    try:
        if task():
            _may_have_work.add(task)
            return True
    except OUTAGES:
        pass
    except Exception:
        logger.exception("Idle work failed, and will be tried again.")
    return False
