"""A game over a WebSocket."""

import asyncio

from django.http import HttpRequest
from django.utils import translation

from games.analysis import advice
from games.core import limits, live, tokens
from games.core.refusal import OUTAGES, Refusal, only_watching, unavailable
from games.core.sockets.base import GONE, Socket
from games.models import Game
from games.play.batcher import batcher
from games.play.lookup import owns, visible_game
from games.play.messages import (
    NEED_THE_SOLVER,
    Command,
    Message,
    Presence,
    Unreadable,
    read_message,
)
from games.play.store import Outcome, Request


class GameConsumer(Socket):
    def admit(self, request: HttpRequest) -> None:
        game = visible_game(request, self.scope["url_route"]["kwargs"]["game_id"])
        self.topic = game.id
        self.only_reads = tokens.only_reads(request)
        plays = owns(request, game) and not self.only_reads
        self.player_id = game.player_id if plays else None  # None for one who only watches
        self.meter = limits.Meter(limits.COMMANDS)
        self.on_screen = False
        self.last_seen: Game | None = None
        # Whether the client had that game as a command's reply. A busy one ignores other states.
        self.in_step = False

    async def refresh(self) -> None:
        await self._answer(await self._settle(None))

    async def receive(self, frame: str | bytes) -> None:
        message = read_message(frame)
        try:
            self.meter.charge()
            outcome = await self._settle(await self._prepare(message))
        except Refusal as refusal:
            # A flood gets no state, so that refusing it costs no query.
            flood = refusal.code == "rate_limited"
            game = None if flood else (await self._settle(None)).game
            outcome = Outcome(message, game, refusal)
        except OUTAGES:  # a rewind's search reads the log
            outcome = Outcome(message, None, unavailable())
        await self._answer(outcome)

    async def closed(self) -> None:
        if self.on_screen:
            await self._settle(Presence(visible=False))

    async def _prepare(self, message: Message) -> Command | Presence | None:
        if isinstance(message, Unreadable):
            raise message.refusal
        if self.player_id is None:
            if isinstance(message, Presence):
                return None  # a watcher's heartbeat gets the state, and drives no clock
            raise tokens.read_only() if self.only_reads else only_watching()
        self.on_screen = isinstance(message, Command) or message.visible
        if isinstance(message, Command) and message.do in NEED_THE_SOLVER:
            seen = await self._settle(None)
            if seen.game is None:
                raise seen.refusal or unavailable()
            self.last_seen = None  # the solver's thread has it now
            return await asyncio.wrap_future(advice.consult(seen.game, message))
        return message

    async def _settle(self, message: Command | Presence | None) -> Outcome:
        last_seen, self.last_seen = self.last_seen, None  # a refresh may ask before this returns
        if isinstance(message, Command) and not self.in_step:
            message = message._replace(short=False)
        outcome = await batcher.submit(Request(self.topic, self.player_id, message, last_seen))
        is_accepted = isinstance(message, Command) and not outcome.refusal
        self.in_step = is_accepted or (self.in_step and outcome.game is last_seen)
        self.last_seen = outcome.game
        if outcome.news:
            live.nudge(self.topic, but=self.nudged)
        return outcome

    async def _answer(self, outcome: Outcome) -> None:
        if outcome.frame:
            await self.send_text(outcome.frame)
            return
        with translation.override(self.language):
            reply = outcome.reply()
        await self.send_json(reply)
        if outcome.refusal and outcome.refusal.code == "not_found":
            await self.close(GONE, "The game is gone.")
