"""Several workers under one parent, and what happens when either dies."""

import multiprocessing
import os
import signal
import socket
import tempfile
import threading

import uvicorn
from django.conf import settings
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from games.core import metrics


class Supervisor(Multiprocess):
    """uvicorn has no public hook for a worker's death: see tests/ops/test_cluster.py."""

    _known: frozenset[int | None] = frozenset()

    def keep_subprocess_alive(self) -> None:
        """Also drop the gauges of workers that have gone. Their counters still count."""
        known = self._known | self._pids()
        super().keep_subprocess_alive()
        self._known = self._pids()
        if metrics.SHARED_FOLDER in os.environ:
            for pid in known - self._known:
                mark_process_dead(pid)  # type: ignore[no-untyped-call]

    def _pids(self) -> frozenset[int | None]:
        return frozenset(worker.pid for worker in self.processes)


def run(config: uvicorn.Config, listener: socket.socket) -> None:
    with tempfile.TemporaryDirectory(prefix="eightoff-metrics-") as folder:
        if settings.METRICS_TOKEN:
            os.environ[metrics.SHARED_FOLDER] = folder
        Supervisor(config, sockets=[listener]).run()


def stop_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def wait_and_stop() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=wait_and_stop, name="parent", daemon=True).start()
