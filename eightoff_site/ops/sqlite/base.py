"""SQLite lets one connection write at a time, and the others sleep and retry. Under steady play
the lock is nearly always taken, so a sleeper could miss its turn for seconds. Here the threads
of one process queue on a lock of their own, and wake the moment that it is free.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from eightoff_site.ops import private_files

_turn = threading.Lock()
_spares: list[sqlite3.Connection] = []
_most_spares = 0


def reuse_connections(most: int) -> None:
    """Each request has a thread of its own, and a new connection first reads the whole schema."""
    global _most_spares
    _most_spares = most


@cache
def _close_to_others(file: Path) -> None:
    """Once is enough, since SQLite gives a new log the mode of its database."""
    private_files.close_to_others(file, Path(f"{file}-wal"), Path(f"{file}-shm"))


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._write_in_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        with suppress(IndexError):
            return _spares.pop()
        file = Path(self.settings_dict["NAME"]).resolve()
        with suppress(OSError):  # SQLite reports it, as an error that callers expect
            private_files.create(file)
        _close_to_others(file)
        return super().get_new_connection(conn_params)

    def _close(self) -> None:
        """Private to Django, but without kept connections a new visitor costs 20% more CPU."""
        is_sound = not (self.errors_occurred or self.in_atomic_block or self._has_turn)
        if is_sound and len(_spares) < _most_spares:
            _spares.append(self.connection)
        else:
            super()._close()  # type: ignore[misc]

    def _write_in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._has_turn or not sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")):
            return execute(sql, *rest)
        if not _turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._has_turn = True
        try:
            return execute(sql, *rest)
        finally:
            if not self.connection.in_transaction:
                self._end_turn()

    def commit(self) -> None:
        super().commit()  # if this fails, a rollback follows
        self._end_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._end_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()
