"""Log lines: one format, no colour, and no secrets."""

import logging
import re
import time

from games.core import features
from games.core.refusal import OUTAGES

_SLASH = r"(?:/|%(?:25)*2F)"  # in a path, or in a path that is part of a query
_SECRET_PATHS = ("reset/key/", "invitation/")
_PASSWORD = re.compile(r"(://[^:/\s]*:)[^@\s]+(?=@)")  # in a service's address
_TOKEN = re.compile(r"(eot_)[A-Za-z0-9]{20,}")  # as when one is put in an address


class PlainFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OUTAGES):
            # An outage fails many requests, and their tracebacks say nothing more than this.
            brief = {"msg": f"{record.getMessage()} ({error})", "args": None, "exc_info": None}
            record = logging.makeLogRecord(record.__dict__ | brief | {"exc_text": None})
        line = super().format(record)
        for path in (*_SECRET_PATHS, *(p for each in features.every for p in each.secret_paths)):
            # A file that a traceback names is no secret.
            line = re.sub(rf"({path.replace('/', _SLASH)})[\w-]+\b(?!\.py)", r"\1***", line)
        return _TOKEN.sub(r"\1***", _PASSWORD.sub(r"\1***", line))


class OnceAMinute(logging.Filter):
    """Passes each kind of message at most once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        now = time.monotonic()
        if now < self._quiet_until.get(record.msg, now):
            return False
        self._quiet_until[record.msg] = now + 60
        return True
