"""Nudges: word that something changed, so that pages showing it can look again.

A nudge carries only a topic, such as a game's id, and may be dropped. Listeners in this process
hear it directly. Other processes hear it through the channel layer, when there is one.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from channels.layers import get_channel_layer
from django.db import transaction

Listener = Callable[[], None]

logger = logging.getLogger(__name__)

_GROUP = "nudges"
_listeners: defaultdict[str, set[Listener]] = defaultdict(set)
_loop: asyncio.AbstractEventLoop | None = None
_outbox: set[str] | None = None


def listen(topic: str, listener: Listener) -> None:
    """Call the listener, on the event loop, whenever the topic changes."""
    _listeners[topic].add(listener)


def stop_listening(topic: str, listener: Listener) -> None:
    _listeners[topic].discard(listener)
    if not _listeners[topic]:
        del _listeners[topic]


def changed(*topics: str) -> None:
    """Nudge once the change is committed."""
    transaction.on_commit(partial(announce, *topics))


def announce(*topics: str) -> None:
    """Nudge from any thread. Outside a server there is nobody to tell."""
    if _loop is not None:
        for topic in topics:
            _loop.call_soon_threadsafe(nudge, topic)


def nudge(topic: str, *, but: Listener | None = None) -> None:
    """Nudge from the event loop, skipping the listener that made the change."""
    _tell(topic, but)
    if _outbox is not None:
        _outbox.add(topic)


async def run() -> None:
    """Carry nudges between threads and processes for as long as the server runs."""
    global _loop, _outbox
    _loop = asyncio.get_running_loop()
    try:
        if get_channel_layer() is None:
            await asyncio.Event().wait()
        _outbox = set()
        await _relay(_outbox)
    finally:
        _loop = _outbox = None


def _tell(topic: str, but: Listener | None = None) -> None:
    for listener in _listeners.get(topic, ()):
        if listener != but:
            listener()


async def _relay(outbox: set[str]) -> None:
    healthy = True
    while True:
        layer = get_channel_layer()
        assert layer is not None
        try:
            async with asyncio.timeout(5):
                await layer.flush()
                channel = await layer.new_channel()
                await layer.group_add(_GROUP, channel)
            if not healthy:
                logger.info("Redis is back, and live updates with it.")
            healthy = True
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_receive(channel))
                tasks.create_task(_send(channel, outbox))
        except Exception as error:
            if healthy:
                logger.warning("Redis is away, so other tabs will lag. Moves are safe. %r", error)
            healthy = False
            outbox.clear()
            await asyncio.sleep(1)


async def _send(channel: str, outbox: set[str]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    while True:
        await asyncio.sleep(0.05)
        if outbox:
            message = {"type": "nudge", "from": channel, "topics": list(outbox)}
            outbox.clear()
            await asyncio.wait_for(layer.group_send(_GROUP, message), 5)


async def _receive(channel: str) -> None:
    layer = get_channel_layer()
    assert layer is not None
    while True:
        message = await layer.receive(channel)
        if message["from"] != channel:
            for topic in message["topics"]:
                _tell(topic)
