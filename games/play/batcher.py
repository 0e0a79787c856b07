"""Gathers the requests of every socket, so that those which arrive together share a commit."""

import asyncio
import logging

from games.core.refusal import OUTAGES, unavailable
from games.core.sockets.database import DatabaseThread
from games.play.store import Outcome, Request, settle

logger = logging.getLogger(__name__)

_LARGEST_BATCH = 200

Waiting = tuple[Request, asyncio.Future[Outcome]]


class Batcher:
    """While one batch commits, the next one forms. A lone request never waits for company."""

    def __init__(self) -> None:
        self._waiting: list[Waiting] = []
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
        finally:
            self._task = None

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

    async def _settle(self, requests: list[Request]) -> list[Outcome]:
        try:
            return await self._thread.run(settle, requests)
        except OUTAGES as error:
            logger.error("The database refused %d requests: %s", len(requests), error)
        except Exception:
            if len(requests) > 1:  # one broken game must not fail its neighbours
                return [(await self._settle([request]))[0] for request in requests]
            logger.exception("Could not settle a request for game %s", requests[0].game_id)
        return [Outcome(request.message, None, unavailable()) for request in requests]


batcher = Batcher()
