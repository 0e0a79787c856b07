"""Sending a topic to many watchers, for the price of reading it once."""

import asyncio
import contextlib
import logging
from typing import Any, Generic, TypeVar

from games.core import live
from games.core.refusal import OUTAGES
from games.core.sockets.base import Socket
from games.core.sockets.database import DatabaseThread

S = TypeVar("S")

REST_SECONDS = 0.2  # from the start of one reading to the start of the next, at least
_RETRY_SECONDS = 1
_SENDS_AT_ONCE = 20  # and then the loop has a moment for moves

logger = logging.getLogger(__name__)

_reader = DatabaseThread("feeds")
_feeds: dict[str, "_Feed"] = {}


class FeedSocket(Socket, Generic[S]):
    """A subclass writes `admit`, `read` and `message`. Each topic has one such class."""

    _sent: str | None = None

    @classmethod
    def read(cls, topic: str) -> S:
        """A snapshot for all of this process's watchers. Runs on a thread."""
        raise NotImplementedError

    @classmethod
    def fresh_for(cls, snapshot: S, /) -> float:
        """Seconds until it is read again without a nudge, since one may be lost."""
        return 5

    @classmethod
    def parts_of(cls, snapshot: S, /) -> set[str]:
        """Other topics whose changes are this one's too."""
        return set()

    def message(self, snapshot: S, /) -> str | None:
        """What this watcher is sent, unless it was the last thing sent. It makes no query."""
        raise NotImplementedError

    def subscribe(self) -> None:
        if self.topic not in _feeds:
            _feeds[self.topic] = _Feed(type(self), self.topic)
        self._feed = _feeds[self.topic]
        self._feed.watchers.add(self)

    def unsubscribe(self) -> None:
        self._feed.watchers.remove(self)
        if not self._feed.watchers:
            _feeds.pop(self.topic).stop()

    async def refresh(self) -> None:
        if not self._feed.has_read:
            return
        text = self.message(self._feed.snapshot)
        if text is not None and text != self._sent:
            self._sent = text
            await self.send_text(text)


class _Feed:
    """One topic's reading, for as long as it has a watcher in this process."""

    def __init__(self, source: type[FeedSocket[Any]], topic: str) -> None:
        self.watchers: set[FeedSocket[Any]] = set()
        self.has_read = False
        self.snapshot: Any = None
        self._source, self._topic = source, topic
        self._parts: set[str] = set()
        self._changed = asyncio.Event()
        live.listen(topic, self._changed.set)
        self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        live.stop_listening(self._topic, self._changed.set)
        self._follow(set())
        self._task.cancel()

    def _follow(self, parts: set[str]) -> None:
        for part in self._parts - parts:
            live.stop_listening(part, self._changed.set)
        for part in parts - self._parts:
            live.listen(part, self._changed.set)
            self._changed.set()  # it may have changed since the reading
        self._parts = parts

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            await asyncio.gather(self._publish_until_done(), asyncio.sleep(REST_SECONDS))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._source.fresh_for(self.snapshot) - REST_SECONDS):
                    await self._changed.wait()

    async def _publish_until_done(self) -> None:
        while True:
            try:
                return await self._publish()
            except OUTAGES:
                pass  # watchers keep what they have
            except Exception:
                logger.exception("Could not read %s for its watchers.", self._topic)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _publish(self) -> None:
        self.snapshot = await _reader.run(self._source.read, self._topic)
        self.has_read = True
        self._follow(self._source.parts_of(self.snapshot))
        for count, watcher in enumerate(list(self.watchers), 1):
            watcher.nudged()  # each sends in its own task, so a slow one delays no other
            if count % _SENDS_AT_ONCE == 0:
                await asyncio.sleep(0.001)
