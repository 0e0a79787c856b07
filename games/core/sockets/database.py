"""Reaching the database from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import connection

from games.core.refusal import OUTAGES

T = TypeVar("T")


class DatabaseThread:
    """A thread that keeps its connection. Channels' own reconnects for every call, and is shared,
    so that a rush of one kind of work would hold up every other.
    """

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name)

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._executor, _call, work, arguments)


def _call(work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    was_kept = connection.connection is not None
    try:
        return work(*arguments)
    except OUTAGES:
        has_died = was_kept and not connection.is_usable()
        connection.close()  # the next call starts afresh
        if not has_died:
            raise
    # It may have died long ago, in an outage that is over. A command's id makes a repeat safe.
    return _call(work, arguments)
