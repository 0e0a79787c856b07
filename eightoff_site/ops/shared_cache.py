"""The cache that processes share through Redis, which holds rate limits and hints."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_RETRY_SECONDS = 2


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
    _cache: Any
    _clients: dict[str, Any] = {}

    def __init__(self, servers: list[str], params: dict[str, Any]) -> None:
        super().__init__(servers, params)
        self.local = LocMemCache("redis-away", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
        # Django makes a cache for each request under ASGI. They can share one connection pool.
        self._cache = self._clients.setdefault(servers[0], self._cache)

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
