"""Counts open sockets for each player and address, across processes when there is Redis.

In Redis a slot is a lease that its process renews, so a killed process's slots free themselves.
With Redis away, each process still counts its own.
"""

import asyncio
import contextlib
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from functools import cache
from typing import Any

from django.conf import settings

from games.core import metrics

_LEASE_SECONDS = 60
_RENEWED_AT_ONCE = 20  # thousands in one pipeline would hold up every move

_held: dict[str, dict[str, int]] = {}
_counts: Counter[str] = Counter()


@contextlib.asynccontextmanager
async def taken(places: dict[str, int]) -> AsyncIterator[bool]:
    """Hold a slot in each place, given with its limit. Yields whether all had room."""
    slot = secrets.token_hex(8)
    places = places if settings.RATE_LIMITS else {}
    _held[slot] = places
    _counts.update(places.keys())
    metrics.SOCKETS.inc()
    try:
        here = [_counts[place] for place in places]
        everywhere = await _lease({slot: places}) or here
        yield all(
            max(counts) <= limit
            for limit, *counts in zip(places.values(), here, everywhere, strict=True)
        )
    finally:
        metrics.SOCKETS.dec()
        del _held[slot]
        for place in places:
            _counts[place] -= 1
            if not _counts[place]:
                del _counts[place]
        await _release(slot, places)


async def run() -> None:
    while True:
        await asyncio.sleep(_LEASE_SECONDS / 3)
        slots = list(_held) if settings.REDIS_URL else []
        for start in range(0, len(slots), _RENEWED_AT_ONCE):
            some = slots[start : start + _RENEWED_AT_ONCE]
            await _lease({slot: _held[slot] for slot in some if slot in _held})


async def _lease(slots: dict[str, dict[str, int]]) -> list[int]:
    """Take or renew the slots, and return how many each of their places holds."""
    now = time.time()
    if settings.REDIS_URL:
        with _unless_redis_is_away():
            commands = _redis().pipeline(transaction=False)
            for slot, places in slots.items():
                for key in (f"slots:{place}" for place in places):
                    commands.zadd(key, {slot: now + _LEASE_SECONDS}).expire(key, _LEASE_SECONDS)
                    commands.zremrangebyscore(key, 0, now).zcard(key)
            return list((await commands.execute())[3::4])
    return []


async def _release(slot: str, places: dict[str, int]) -> None:
    if settings.REDIS_URL:
        with _unless_redis_is_away():
            for place in places:
                await _redis().zrem(f"slots:{place}", slot)


@contextlib.contextmanager
def _unless_redis_is_away() -> Iterator[None]:
    from redis import RedisError

    with contextlib.suppress(RedisError, OSError):
        yield


@cache
def _redis() -> Any:
    from redis.asyncio import Redis

    options: dict[str, Any] = settings.REDIS_OPTIONS
    return Redis.from_url(settings.REDIS_URL, **options)
