"""Where searches run: bounded queues with threads of their own."""

import contextlib
import gc
import itertools
import logging
import math
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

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
_arrivals = itertools.count()

# Set by whoever serves the current request, once its client has hung up.
client_left: ContextVar[threading.Event | None] = ContextVar("client_left", default=None)

# For all searches together. With the server's own 230 MB, that leaves room under a cap of 512.
SEARCH_MEGABYTES = 160
# A page that waits for a search asks again every second or two.
ASKS_AGAIN_SECONDS = 5.0
_GLANCE_SECONDS = 0.25


class _Job(Future[Any]):
    def __init__(self, key: Hashable, owner: Hashable, work: Callable[[], Any]) -> None:
        super().__init__()
        self.set_running_or_notify_cancel()  # others may share it, so nobody may cancel it
        self.key, self.owner, self.work = key, owner, work
        self.round, self.arrival = 0, next(_arrivals)
        self.started = False
        self.waiting_threads: set[int] = set()
        self.wanted_until = math.inf

    def __lt__(self, other: "_Job") -> bool:
        return (self.round, self.arrival) < (other.round, other.arrival)

    @property
    def is_abandoned(self) -> bool:
        return not (self.started or self.waiting_threads) and self.wanted_until < time.monotonic()


class Lane:
    """One thread and its queue. Owners take turns, and work that is asked for twice is done once.

    Work leaves the queue when those who waited for it have gone.
    """

    def __init__(self, name: str, *, capacity: int, per_owner: int) -> None:
        self.name, self.capacity, self.per_owner = name, capacity, per_owner
        self._queue: queue.PriorityQueue[_Job] = queue.PriorityQueue()
        self._jobs: dict[Hashable, _Job] = {}
        self._round = 0
        self._lock = threading.Lock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._jobs

    def __len__(self) -> int:
        return len(self._jobs)

    def submit(self, key: Hashable, owner: Hashable, work: Callable[[], T]) -> Future[T]:
        """Queue the work, or refuse as `busy`. Outside a server it is done on the spot."""
        job = _Job(key, owner, work)
        if not _serving.is_set():
            _run(job)
            return job
        with self._lock:
            if key not in self._jobs:
                self._drop_abandoned()
                self._add(job)
            self._jobs[key].wanted_until = math.inf
            return self._jobs[key]

    def work_forever(self) -> None:
        yield_to_play(threading.get_native_id())
        _warm.wait()
        while True:
            job = self._queue.get()
            with self._lock:
                self._drop_abandoned()
                if job.done():
                    continue
                job.started, self._round = True, job.round
            _run(job)
            connections.close_all()
            with self._lock:
                self._remove(job)

    def _add(self, job: _Job) -> None:
        earlier = [other.round for other in self._jobs.values() if other.owner == job.owner]
        if len(self._jobs) >= self.capacity or len(earlier) >= self.per_owner:
            raise busy()
        job.round = max(earlier) + 1 if earlier else self._round
        self._jobs[job.key] = job
        self._queue.put(job)
        metrics.SEARCHES.labels(self.name).inc()

    def _drop_abandoned(self) -> None:
        for job in [job for job in self._jobs.values() if job.is_abandoned]:
            self._remove(job)
            job.set_exception(busy())

    def _remove(self, job: _Job) -> None:
        del self._jobs[job.key]
        metrics.SEARCHES.labels(self.name).dec()


# A long review never holds up a hint, and neither waits behind the pars of new deals.
PROMPT = Lane("prompt", capacity=64, per_owner=4)  # hints, the light, open dailies
PATIENT = Lane("patient", capacity=256, per_owner=32)  # reviews, pasted boards, other dailies
BACKGROUND = Lane("background", capacity=64, per_owner=8)  # par
LANES = (PROMPT, PATIENT, BACKGROUND)


def busy() -> Refusal:
    return Refusal("busy", _("The solver is busy. Please try again in a moment."))


def finishes(future: Future[Any], seconds: float, *, keep: float | None = None) -> bool:
    """Wait for a search on a request's thread, and say whether it ended in time.

    If not, it keeps its place for `keep` seconds: by default, until its page would ask again.
    """
    if future.done():
        return True
    if not connection.in_atomic_block:
        connection.close()  # PostgreSQL's pool is small, and players' moves need it
    assert isinstance(future, _Job)
    future.waiting_threads.add(threading.get_ident())
    deadline, left = time.monotonic() + seconds, client_left.get()
    while not (future.done() or (left and left.is_set())) and time.monotonic() < deadline:
        wait([future], min(_GLANCE_SECONDS, deadline - time.monotonic()))
    future.wanted_until = time.monotonic() + (ASKS_AGAIN_SECONDS if keep is None else keep)
    future.waiting_threads.remove(threading.get_ident())
    return future.done()


def wait_for(future: Future[T], seconds: float = 60) -> T:
    if not finishes(future, seconds, keep=0):
        raise busy()
    return future.result()


def is_warm() -> bool:
    """False while a server's searches would wait for the solver to compile or load."""
    return _warm.is_set() or not _serving.is_set()


def is_compiling() -> bool:
    return not is_warm() and not solver.is_compiled()


def start() -> None:
    _serving.set()
    solver.limit_memory(SEARCH_MEGABYTES)
    threading.Thread(target=_warm_up, name="solver-warm-up", daemon=True).start()
    for lane in LANES:
        threading.Thread(target=lane.work_forever, name=f"solver-{lane.name}", daemon=True).start()


def stop() -> None:
    if _compiler is not None:
        _compiler.terminate()


def _run(job: _Job) -> None:
    try:
        job.set_result(job.work())
    except Exception as error:
        if not isinstance(error, Refusal):
            logger.exception("A search failed: %s", job.key)
        job.set_exception(error)


def _warm_up() -> None:
    global _compiler
    try:
        if not solver.is_compiled():
            # Compiling holds the interpreter's lock, so here it would stall every move.
            logger.info("Compiling the solver, once. Play starts now; hints follow shortly.")
            _compiler = subprocess.Popen([sys.executable, "-m", "games.solver"], cwd=_ROOT)
            yield_to_play(_compiler.pid)
            if _compiler.wait() < 0:
                return  # stopped along with the server
        solver.warm()
        # All that is loaded by now stays. Looking through it would pause play at each collection.
        gc.collect()
        gc.freeze()
        logger.info("The solver is ready.")
    finally:
        _warm.set()


def yield_to_play(task_id: int) -> None:
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, task_id, 10)
