"""Log lines: one format, no colour, and no secrets."""

import logging
import re
import time

from games.core.refusal import OUTAGES

# The keys in reset links, and the passwords in service addresses.
_SECRETS = re.compile(r"(/reset/key/)[^/\s]+|(://[^:/\s]*:)[^@\s]+(?=@)")


class PlainFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OUTAGES):
            # An outage fails many requests, and their tracebacks say nothing more than this.
            brief = {"msg": f"{record.getMessage()} ({error})", "args": None, "exc_info": None}
            record = logging.makeLogRecord(record.__dict__ | brief | {"exc_text": None})
        return _SECRETS.sub(r"\1\2***", super().format(record))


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
