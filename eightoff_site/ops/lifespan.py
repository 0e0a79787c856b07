"""What starts and stops with each server process."""

import asyncio
import gc
import sys
from typing import Any

from django.urls import get_resolver

from eightoff_site.ops import housekeeping
from eightoff_site.ops.sqlite.base import reuse_connections
from games.core import features, idle, live, queues, steady
from games.core.sockets import connection_limits, watchdog


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    get_resolver().check()  # imports every view now, instead of during the first request
    # Thousands of sockets make a full collection slow, and a move leaves no cycles to collect.
    # The middle generation is kept small, since moves wait while it is collected.
    gc.set_threshold(20_000, 1, 200)
    # A move changes threads several times, and waits this long at each for a page being rendered.
    sys.setswitchinterval(0.001)
    reuse_connections(4)
    queues.start()
    idle.start(housekeeping.IDLE_WORK)
    steady.start([work for feature in features.switched_on for work in feature.steady_work])
    tasks = [
        asyncio.create_task(part.run())
        for part in (live, watchdog, connection_limits, housekeeping)
    ]
    await send({"type": "lifespan.startup.complete"})

    await receive()
    queues.stop()
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks, timeout=2)
    await send({"type": "lifespan.shutdown.complete"})
