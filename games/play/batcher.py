"""Gathers the requests of every socket, so that those which arrive together share a commit."""

import asyncio
import logging
from typing import NamedTuple

import orjson

from games.core.refusal import OUTAGES, unavailable
from games.core.sockets.database import DatabaseThread
from games.play.store import Outcome, Request, settle

logger = logging.getLogger(__name__)

_LARGEST_BATCH = 500
_SECONDS_FOR_EACH_EXPECTED = 0.0004
_LONGEST_WAIT = 0.006


class Answer(NamedTuple):
    outcome: Outcome
    frame: str | None = None  # the reply, unless it has words that depend on the socket's language


Waiting = tuple[Request, asyncio.Future[Answer]]


class Batcher:
    """While one batch commits, the next one forms. A lone player never waits for company."""

    def __init__(self) -> None:
        self._waiting: list[Waiting] = []
        self._expected = 0
        self._gathered: asyncio.Event | None = None
        self._task: asyncio.Task[None] | None = None
        self._thread = DatabaseThread("moves")

    def submit(self, request: Request) -> asyncio.Future[Answer]:
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, future))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        elif self._gathered and len(self._waiting) >= self._expected:
            self._gathered.set()
        return future

    async def _drain(self) -> None:
        try:
            while batch := self._take():
                answers = await self._settle([request for request, _ in batch])
                for (_, future), answer in zip(batch, answers, strict=True):
                    if not future.cancelled():
                        future.set_result(answer)
                await self._gather(min(len(batch) + len(self._waiting), _LARGEST_BATCH))
        finally:
            self._task = None

    async def _gather(self, expected: int) -> None:
        """A commit costs as much as five moves. So in a crowd, wait a moment for as many requests
        as were in hand when the last one ended.
        """
        if expected == 1 or len(self._waiting) >= expected:
            return
        self._expected, self._gathered = expected, asyncio.Event()
        patience = min(expected * _SECONDS_FOR_EACH_EXPECTED, _LONGEST_WAIT)
        timer = asyncio.get_running_loop().call_later(patience, self._gathered.set)
        await self._gathered.wait()
        timer.cancel()
        self._gathered = None

    def _take(self) -> list[Waiting]:
        """The oldest request for each game. A second for the same game waits its turn."""
        batch: dict[str, Waiting] = {}
        later = []
        for waiting in self._waiting:
            game_id = waiting[0].game_id
            if game_id in batch or len(batch) == _LARGEST_BATCH:
                later.append(waiting)
            else:
                batch[game_id] = waiting
        self._waiting = later
        return list(batch.values())

    async def _settle(self, requests: list[Request]) -> list[Answer]:
        try:
            return await self._thread.run(_answer, requests)
        except OUTAGES as error:
            logger.error("The database refused %d requests: %s", len(requests), error)
        except Exception:
            if len(requests) > 1:  # one broken game must not fail its neighbours
                return [(await self._settle([request]))[0] for request in requests]
            logger.exception("Could not settle a request for game %s", requests[0].game_id)
        return [Answer(Outcome(request.message, None, unavailable())) for request in requests]


def _answer(requests: list[Request]) -> list[Answer]:
    """Replies cost far less written in a row than each between two writes to a socket."""
    return [
        Answer(outcome, None if outcome.refusal else orjson.dumps(outcome.reply()).decode())
        for outcome in settle(requests)
    ]


batcher = Batcher()
