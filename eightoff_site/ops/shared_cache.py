"""The cache that processes share through Redis, which holds rate limits and hints."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import ConnectionPool, RedisError

_RETRY_SECONDS = 2


class _SharedPool(ConnectionPool):
    """Under ASGI, Django makes a cache for each request, and each would connect afresh."""

    @classmethod
    @cache
    def from_url(cls, url: str, **options: Any) -> ConnectionPool:  # type: ignore[override]
        return ConnectionPool.from_url(url, **options)


def _or_locally(name: str) -> Callable[..., Any]:
    def method(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SharedCache.away_until:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError:
                SharedCache.away_until = time.monotonic() + _RETRY_SECONDS
        return getattr(self.local, name)(*args, **kwargs)

    return method


class SharedCache(RedisCache):
    """While Redis is away each process counts for itself, so logins and moves carry on."""

    away_until = 0.0

    def __init__(self, servers: list[str], params: dict[str, Any]) -> None:
        options = params["OPTIONS"] | {"pool_class": _SharedPool}
        super().__init__(servers, params | {"OPTIONS": options})
        self.local = LocMemCache("redis-away", {"OPTIONS": {"MAX_ENTRIES": 50_000}})

    add = _or_locally("add")
    get = _or_locally("get")
    get_many = _or_locally("get_many")
    has_key = _or_locally("has_key")
    set = _or_locally("set")
    set_many = _or_locally("set_many")
    incr = _or_locally("incr")
    touch = _or_locally("touch")
    delete = _or_locally("delete")
    delete_many = _or_locally("delete_many")
