"""Gathers the requests of every socket, so that those which arrive together share a commit."""

import asyncio
import contextlib
import logging
from collections import deque
from queue import Empty, SimpleQueue

import orjson

from games.core.refusal import OUTAGES, unavailable
from games.core.sockets.database import DatabaseThread
from games.play.store import Outcome, Preview, Request, settle

logger = logging.getLogger(__name__)

_LARGEST_BATCH = 200
# The longest that the event loop stands aside for a batch: about twice what its work takes.
_SECONDS_FOR_A_BATCH, _SECONDS_FOR_EACH = 0.001, 0.0002

Waiting = tuple[Request, asyncio.Future[Outcome]]


class Batcher:
    """While one batch commits, the next one forms. No request waits for company."""

    def __init__(self) -> None:
        self._waiting: deque[Waiting] = deque()
        self._task: asyncio.Task[None] | None = None
        self._thread = DatabaseThread("moves")

    def submit(self, request: Request) -> asyncio.Future[Outcome]:
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, future))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        try:
            while batch := self._take():
                outcomes = await self._settle([request for request, _ in batch])
                for (_, future), outcome in zip(batch, outcomes, strict=True):
                    if not future.cancelled():
                        future.set_result(outcome)
                await asyncio.sleep(0)  # lets these replies go out before the next batch begins
        finally:
            self._task = None

    def _take(self) -> list[Waiting]:
        """The oldest request for each game. A second for the same game waits its turn."""
        batch: dict[str, Waiting] = {}
        later = []
        while self._waiting and len(batch) < _LARGEST_BATCH:
            waiting = self._waiting.popleft()
            if batch.setdefault(waiting[0].game_id, waiting) is not waiting:
                later.append(waiting)
        self._waiting.extendleft(reversed(later))
        return list(batch.values())

    async def _settle(self, requests: list[Request]) -> list[Outcome]:
        try:
            return await self._store(requests)
        except OUTAGES as error:
            logger.error("The database refused %d requests: %s", len(requests), error)
        except Exception:
            if len(requests) > 1:  # one broken game must not fail its neighbours
                return [(await self._settle([request]))[0] for request in requests]
            logger.exception("Could not settle a request for game %s", requests[0].game_id)
        return [Outcome(request.message, None, unavailable()) for request in requests]

    async def _store(self, requests: list[Request]) -> list[Outcome]:
        """Only one thread runs Python at a time, and two that keep changing places are both slow.

        So the event loop stands aside, briefly, while the database's thread applies the batch.
        Then it writes the replies, while that thread waits for the disk.
        """
        previews: SimpleQueue[list[Outcome]] = SimpleQueue()
        stored = self._thread.run(_settle_and_release, requests, previews.put)
        with contextlib.suppress(Empty):
            patience = _SECONDS_FOR_A_BATCH + _SECONDS_FOR_EACH * len(requests)
            _write_frames(previews.get(timeout=patience))
        outcomes = await stored
        _write_frames(outcomes)  # if the preview came late, or its commit had to be made again
        return outcomes


def _settle_and_release(requests: list[Request], preview: Preview) -> list[Outcome]:
    try:
        return settle(requests, preview)
    finally:
        preview([])  # a batch that fails does not keep the event loop waiting


def _write_frames(outcomes: list[Outcome]) -> None:
    """Replies cost far less written in a row than each between two writes to a socket.

    A refusal is left to its socket, since its words depend on the socket's language.
    """
    for outcome in outcomes:
        if not (outcome.frame or outcome.refusal):
            outcome.frame = orjson.dumps(outcome.reply()).decode()


batcher = Batcher()
