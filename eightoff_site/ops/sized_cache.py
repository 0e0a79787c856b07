"""A cache in the process's memory that is limited in bytes.

Django's own counts entries, and one of the solver's answers may be a line or a megabyte.
"""

import pickle
import threading
import time
from collections import OrderedDict
from typing import Any, NamedTuple

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache

_BYTES_TO_KEEP_AN_ENTRY = 400  # its key, and Python's own bookkeeping


class _Entry(NamedTuple):
    pickled: bytes
    expires: float | None

    @property
    def size(self) -> int:
        return len(self.pickled) + _BYTES_TO_KEEP_AN_ENTRY


class _Shelf:
    """Entries, with the one that has gone unused for longest first."""

    def __init__(self) -> None:
        self.entries: OrderedDict[str, _Entry] = OrderedDict()
        self.size = 0
        self.lock = threading.Lock()

    def take(self, key: str) -> _Entry | None:
        entry = self.entries.pop(key, None)
        self.size -= entry.size if entry else 0
        return entry

    def put(self, key: str, entry: _Entry) -> None:
        self.take(key)
        self.entries[key] = entry
        self.size += entry.size


_shelves: dict[str, _Shelf] = {}  # Django makes a cache object for each thread


class SizedCache(BaseCache):
    """Has only what the solver's answers need: getting, setting and clearing."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._most_bytes = params["OPTIONS"]["MEGABYTES"] * 2**20
        self._shelf = _shelves.setdefault(name, _Shelf())

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        key = self.make_key(key, version)
        with self._shelf.lock:
            entry = self._shelf.take(key)
            if entry is None or (entry.expires is not None and entry.expires <= time.time()):
                return default
            self._shelf.put(key, entry)
        return pickle.loads(entry.pickled)

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        entry = _Entry(pickle.dumps(value), self.get_backend_timeout(timeout))
        with self._shelf.lock:
            self._shelf.put(self.make_key(key, version), entry)
            while self._shelf.size > self._most_bytes:
                self._shelf.take(next(iter(self._shelf.entries)))

    def clear(self) -> None:
        with self._shelf.lock:
            self._shelf.entries.clear()
            self._shelf.size = 0
