"""Where searches run: bounded queues with threads of their own."""

import contextlib
import gc
import logging
import os
import queue
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from django.db import connection, connections
from django.utils.translation import gettext_lazy as _

from games import solver
from games.core import metrics
from games.core.refusal import Refusal

T = TypeVar("T")

logger = logging.getLogger(__name__)

_ROOT = Path(__file__).parents[2]
_serving = threading.Event()
_warm = threading.Event()
_compiler: subprocess.Popen[bytes] | None = None


class _Job(NamedTuple):
    key: Hashable
    owner: Hashable
    work: Callable[[], Any]
    future: Future[Any]


class Lane:
    """One thread and its queue. Work that is asked for twice is done once."""

    def __init__(self, name: str, *, capacity: int, per_owner: int) -> None:
        self.name, self.capacity, self.per_owner = name, capacity, per_owner
        self._queue: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._jobs: dict[Hashable, _Job] = {}
        self._lock = threading.Lock()

    def submit(self, key: Hashable, owner: Hashable, work: Callable[[], T]) -> Future[T]:
        """Queue the work, or refuse as `busy`. Outside a server it is done on the spot."""
        job = _Job(key, owner, work, Future())
        job.future.set_running_or_notify_cancel()  # others may share it, so nobody may cancel it
        if not _serving.is_set():
            _run(job)
            return job.future
        with self._lock:
            if key not in self._jobs:
                owners = Counter(waiting.owner for waiting in self._jobs.values())
                if len(self._jobs) >= self.capacity or owners[owner] >= self.per_owner:
                    raise busy()
                self._jobs[key] = job
                self._queue.put(job)
                metrics.SEARCHES.labels(self.name).inc()
            return self._jobs[key].future

    def work_forever(self) -> None:
        _yield_to_play(threading.get_native_id())
        _warm.wait()
        while True:
            job = self._queue.get()
            _run(job)
            connections.close_all()
            with self._lock:
                del self._jobs[job.key]
            metrics.SEARCHES.labels(self.name).dec()


# A long review never holds up a hint, and neither waits behind the pars of new deals.
PROMPT = Lane("prompt", capacity=64, per_owner=4)  # hints, the light, random deals
PATIENT = Lane("patient", capacity=16, per_owner=2)  # reviews, pasted boards, dailies
BACKGROUND = Lane("background", capacity=64, per_owner=8)  # par
LANES = (PROMPT, PATIENT, BACKGROUND)


def busy() -> Refusal:
    return Refusal("busy", _("The solver is busy. Please try again in a moment."))


def finishes(future: Future[Any], seconds: float) -> bool:
    """Wait for a search on a request's thread, and say whether it ended in time."""
    if not future.done() and not connection.in_atomic_block:
        connection.close()  # PostgreSQL's pool is small, and players' moves need it
    return bool(wait([future], seconds).done)


def wait_for(future: Future[T], seconds: float = 60) -> T:
    if not finishes(future, seconds):
        raise busy()
    return future.result()


def is_warm() -> bool:
    """False while a server's searches would wait for the solver to compile or load."""
    return _warm.is_set() or not _serving.is_set()


def start() -> None:
    _serving.set()
    threading.Thread(target=_warm_up, name="solver-warm-up", daemon=True).start()
    for lane in LANES:
        threading.Thread(target=lane.work_forever, name=f"solver-{lane.name}", daemon=True).start()


def stop() -> None:
    if _compiler is not None:
        _compiler.terminate()


def _run(job: _Job) -> None:
    try:
        job.future.set_result(job.work())
    except Exception as error:
        if not isinstance(error, Refusal):
            logger.exception("A search failed: %s", job.key)
        job.future.set_exception(error)


def _warm_up() -> None:
    global _compiler
    try:
        if not solver.is_compiled():
            # Compiling holds the interpreter's lock, so here it would stall every move.
            logger.info("Compiling the solver, once. Play starts now; hints follow shortly.")
            _compiler = subprocess.Popen([sys.executable, "-m", "games.solver"], cwd=_ROOT)
            _yield_to_play(_compiler.pid)
            if _compiler.wait() < 0:
                return  # stopped along with the server
        solver.warm()
        # All that is loaded by now stays. Looking through it would pause play at each collection.
        gc.collect()
        gc.freeze()
        logger.info("The solver is ready.")
    finally:
        _warm.set()


def _yield_to_play(task_id: int) -> None:
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, task_id, 10)
