"""What every socket of the site does before and around its own job."""

import asyncio
import contextlib
from collections.abc import Coroutine, Sequence
from io import BytesIO
from typing import Any

import orjson
from channels.consumer import AsyncConsumer
from django.contrib.auth import get_user
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import get_language_from_request

from games.core import limits, live, tokens
from games.core.players import current_player, note_visit
from games.core.refusal import OUTAGES, Refusal
from games.core.responses import refusal_response
from games.core.sessions import SessionStore
from games.core.side_writes import on_the_side
from games.core.sockets import connection_limits, watchdog
from games.core.sockets.database import DatabaseThread

SESSION_ENDED, GONE, AT_LIMIT = 4401, 4404, 4429

_handshakes = DatabaseThread("handshakes")


def handshake_of(scope: Any) -> HttpRequest:
    return ASGIRequest({**scope, "method": "GET"}, BytesIO())


class Socket(AsyncConsumer):
    """A socket that follows one topic.

    Channels' own loop starts a task and visits the shared database thread for every message,
    which costs more than a move does. This one awaits the next frame and nothing else.
    """

    topic: str
    other_topics: Sequence[str] = ()  # whose changes show in its own
    language: str

    def admit(self, request: HttpRequest) -> None:
        """Set `topic`, or raise Refusal. Runs on a thread, so it may use the database."""
        raise NotImplementedError

    async def refresh(self) -> None:
        """Send what the client should see: on connecting, and when the topic changes."""
        raise NotImplementedError

    async def receive(self, frame: str | bytes) -> None:
        """Handle one frame. The next is not read until this returns."""

    async def closed(self) -> None:
        """Tidy up after a socket that was open."""

    def subscribe(self) -> None:
        for topic in {self.topic, *self.other_topics}:
            live.listen(topic, self.nudged)

    def unsubscribe(self) -> None:
        for topic in {self.topic, *self.other_topics}:
            live.stop_listening(topic, self.nudged)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        self._tasks: set[asyncio.Task[None]] = set()
        self._open = self._stale = self._refreshing = False
        await receive()
        try:
            credentials, places = await _handshakes.run(self._authorize)
        except (Refusal, *OUTAGES) as error:
            await self._refuse(send, error)
            return
        async with connection_limits.taken(places) as has_room:
            with contextlib.suppress(OSError):  # the client may leave at any moment
                await send({"type": "websocket.accept"})
                self._open = True
            if has_room:
                # In a task of its own, a frame need not wake each router and guard on its way.
                await asyncio.create_task(self._serve(receive, credentials))
            else:
                await self.close(AT_LIMIT, "Too many open sockets.")

    async def send_json(self, data: object) -> None:
        await self.send_text(orjson.dumps(data).decode())

    async def send_text(self, text: str) -> None:
        await self._send({"type": "websocket.send", "text": text})

    async def close(self, code: int, reason: str) -> None:
        await self._send({"type": "websocket.close", "code": code, "reason": reason})
        self._open = False

    def nudged(self) -> None:
        """However many nudges come during a refresh, one more refresh answers them all."""
        self._stale = True
        if not self._refreshing:
            self._refreshing = True
            self._spawn(self._refresh_while_stale())

    def _authorize(self) -> tuple[watchdog.Credentials | None, dict[str, int]]:
        request = handshake_of(self.scope)
        self.language = get_language_from_request(request)
        if tokens.is_offered(request):
            request.session = SessionStore()
            tokens.sign_in(request)
        else:
            request.session = SessionStore.named_by(request)
            request.user = get_user(request)
        self.admit(request)
        with on_the_side():
            note_visit(request)
        places = {f"address:{limits.address_of(request)}": limits.SOCKETS_PER_ADDRESS}
        if player := current_player(request):
            places[f"player:{player.pk}"] = limits.SOCKETS_PER_PLAYER
        return watchdog.credentials_of(request), places

    async def _refuse(self, send: Any, error: Exception) -> None:
        """A wrong token gets the answer that it would over HTTP. The server makes the rest 403."""
        if not (isinstance(error, Refusal) and error.code == "unauthorized"):
            await send({"type": "websocket.close"})
            return
        with translation.override(self.language):
            answer = refusal_response(error)
        headers = [(name.encode(), value.encode()) for name, value in answer.items()]
        start = {"status": answer.status_code, "headers": headers}
        await send({"type": "websocket.http.response.start", **start})
        await send({"type": "websocket.http.response.body", "body": answer.content})

    async def _serve(self, receive: Any, credentials: watchdog.Credentials | None) -> None:
        self.subscribe()
        watchdog.watch(credentials, self._session_ended)
        try:
            await self.refresh()
            while (event := await receive())["type"] == "websocket.receive":
                if self._open:
                    await self.receive(event.get("text") or event.get("bytes") or "")
        finally:
            self._open = False
            watchdog.forget(self._session_ended)
            self.unsubscribe()
        await self.closed()

    async def _send(self, event: Any) -> None:
        if self._open:
            try:
                await self.base_send(event)
            except (OSError, RuntimeError):  # the server has already closed this connection
                self._open = False

    async def _refresh_while_stale(self) -> None:
        try:
            while self._stale and self._open:
                self._stale = False
                await self.refresh()
        finally:
            self._refreshing = False

    def _session_ended(self) -> None:
        self._spawn(self.close(SESSION_ENDED, "The session or token has ended."))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
