"""Waiting a while for a search, during a request that can also answer "not yet"."""

from concurrent.futures import Future, wait
from typing import TypeVar

from django.db import connection

T = TypeVar("T")


def result_within(future: Future[T], seconds: float) -> T | None:
    if not future.done() and not connection.in_atomic_block:
        connection.close()  # PostgreSQL's pool is small, and players' moves need it
    return future.result() if wait([future], seconds).done else None
