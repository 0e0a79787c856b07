"""A player on a WebSocket, cheap enough that thousands leave the cores to the server.

A library's client costs about half as much a move as the server does, so this one speaks just the
part of WebSocket that the server uses: whole frames of under 64 KB, and pings.
"""

import asyncio
import base64
import secrets
import time

import orjson

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_NO_MASK = bytes(4)


class Client(asyncio.Protocol):
    """Keeps one command in flight. `troubles` lists whatever was not a success."""

    def __init__(self):
        self.troubles = []
        self.version = 0
        self._buffer = b""
        self._upgraded = False
        self._asked = self._sent_at = None
        self._answer = asyncio.get_running_loop().create_future()

    @classmethod
    async def sit(cls, port, session, game_id):
        """Open a game's socket, and wait for its state."""
        _, client = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        await client.open(port, session, f"/ws/games/{game_id}")
        return client

    async def open(self, port, session, path):
        head = (
            f"GET {path} HTTP/1.1",
            f"Host: 127.0.0.1:{port}",
            f"Origin: http://127.0.0.1:{port}",
            f"Cookie: sessionid={session}",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {base64.b64encode(secrets.token_bytes(16)).decode()}",
        )
        self.transport.write("\r\n".join((*head, "", "")).encode())
        await self._answer

    def send(self, message):
        self._send(_TEXT, orjson.dumps(message))

    def on_text(self, payload):
        reply = orjson.loads(payload)
        if reply["reply_to"] == self._asked and not self._answer.done():
            self._answer.set_result((reply, time.perf_counter()))

    async def do(self, do, **keys):
        """Resend until it is accepted. Returns the milliseconds from first sending to then."""
        self._asked, self._sent_at = secrets.token_hex(8), time.perf_counter()
        message = orjson.dumps({"id": self._asked, "version": self.version, "do": do, **keys})
        while True:
            self._answer = asyncio.get_running_loop().create_future()
            self._send(_TEXT, message)
            reply, answered_at = await self._answer
            if not reply["error"]:
                break
            assert reply["error"]["code"] in ("unavailable", "busy"), reply
            self.troubles.append(reply["error"]["code"])
            await asyncio.sleep(0.2)
        self.version += 1
        assert reply["game"]["version"] == self.version, reply
        return (answered_at - self._sent_at) * 1000

    def leave(self):
        self._send(_CLOSE, (1000).to_bytes(2))
        self.transport.close()

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if not self._answer.done():
            self._answer.set_exception(ConnectionError("The server closed the socket."))

    def data_received(self, data):
        data = self._buffer + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 101"), head
            self._upgraded = True
        while self._upgraded and len(data) >= 2:
            start, length = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + length:
                break
            self._receive(data[0], data[start : start + length])
            data = data[start + length :]
        self._buffer = data

    def _receive(self, kind, payload):
        if kind == _PING:
            self._send(_PONG, payload)
        elif kind == _TEXT:
            self.on_text(payload)
        else:
            self.transport.close()

    def _send(self, kind, payload):
        assert len(payload) < 126
        self.transport.write(bytes((kind, 0x80 | len(payload))) + _NO_MASK + payload)
