"""Whether the database takes writes, which a read cannot tell on a full disk or a replica."""

import secrets
import threading
import time

from django.contrib.sessions.models import Session
from django.db import Error
from django.utils import timezone

from games.core import metrics

_TRUSTED_SECONDS = 60
_RETRY_SECONDS = 1
# More than a move writes, so that it cannot fit into the last gap that a move did not.
_TRIAL_BYTES = 64 * 1024


class WriteCheck:
    """Tries a write once a minute, and sooner after a failure: its own, or a player's."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._passed = True
        self._tried_at = float("-inf")
        self._failures_seen = 0.0

    def passes(self) -> bool:
        # While one probe waits for a locked database, the others give the last verdict.
        if self._lock.acquire(blocking=False):
            try:
                self._try_if_due()
            finally:
                self._lock.release()
        return self._passed

    def _try_if_due(self) -> None:
        failures = metrics.failures()
        is_doubted = not self._passed or failures != self._failures_seen
        wait = _RETRY_SECONDS if is_doubted else _TRUSTED_SECONDS
        if time.monotonic() >= self._tried_at + wait:
            self._passed = _can_write()
            self._tried_at, self._failures_seen = time.monotonic(), failures


def _can_write() -> bool:
    """No cookie can name this session, and housekeeping clears it if the deletion fails."""
    try:
        Session.objects.create(
            session_key=f"trial-{secrets.token_hex(8)}",
            session_data=secrets.token_hex(_TRIAL_BYTES // 2),
            expire_date=timezone.now(),
        ).delete()
    except Error:
        return False
    return True
