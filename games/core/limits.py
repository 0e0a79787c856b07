"""Limits on what a client may ask, each well above real play. A feature has its own limits.py."""

import time
from dataclasses import dataclass
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.refusal import Refusal

MAX_MESSAGE_BYTES = 4096
MAX_FRAME_BYTES = 16 * 1024  # past this a socket is closed, where a long message is only refused
# A 64 KB board can triple in size when a form or JSON escapes it.
MAX_BODY_BYTES = 256 * 1024
MAX_JSON_DEPTH = 8
MAX_EVENTS = 20_000
SOCKETS_PER_PLAYER = 40
SOCKETS_PER_ADDRESS = 500


@dataclass(frozen=True)
class Rate:
    """At most `count` uses in each window of `seconds`."""

    name: str
    count: int
    seconds: int

    def charge(self, who: object) -> None:
        """Count one use in the cache, which every process shares."""
        if not settings.RATE_LIMITS:
            return
        key = f"rate:{self.name}:{who}:{self.window()}"
        cache.add(key, 0, self.seconds + 1)
        try:
            used = cache.incr(key)
        except ValueError:  # evicted since it was added
            used = 1
        if used > self.count:
            raise too_fast()

    def window(self) -> int:
        return int(time.time() // self.seconds)


class Meter:
    """Counts a rate for one socket, which needs nothing shared."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._window = self._used = 0

    def charge(self) -> None:
        if not settings.RATE_LIMITS:
            return
        if (window := self._rate.window()) != self._window:
            self._window, self._used = window, 0
        self._used += 1
        if self._used > self._rate.count:
            raise too_fast()


# An address may be a class of 100, all starting at once.
COMMANDS = Rate("commands", 500, 10)
GAMES_PER_PLAYER = Rate("games", 120, 60)
GAMES_PER_ADDRESS = Rate("games-from", 1500, 60)
GUESTS_PER_ADDRESS = Rate("guests-from", 300, 60)
# A page that waits for a search asks again every second or two.
SEARCHES_PER_ASKER = Rate("searches", 120, 60)
SEARCHES_PER_ADDRESS = Rate("searches-from", 3000, 60)
TOKENS = Rate("tokens", 20, 60)
EXPORTS = Rate("exports", 10, 60)
QR_CODES_PER_ADDRESS = Rate("qr-codes-from", 300, 60)
PICTURES_PER_ADDRESS = Rate("pictures-from", 60, 60)
READINGS_PER_ADDRESS = Rate("readings-from", 1500, 60)


def too_fast() -> Refusal:
    return Refusal("rate_limited", _("That is too many requests at once. Wait a moment."))


def address_of(request: HttpRequest) -> str:
    """The client's address. One IPv6 subscriber has a whole /64, so that counts as one."""
    text: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = ip_address(text)
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
