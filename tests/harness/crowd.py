"""Many players at once, over real sockets, each following the protocol as the browser does."""

import asyncio
import contextlib
import secrets
import time

import httpx
import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.harness.reference import WINS


class Bot:
    """A guest who plays known wins. It resends each command until the server accepts it."""

    def __init__(self, url, http):
        self.url, self.http = url, http
        self.cookies = {}
        self.games = []  # (id, moves), dealt and waiting to be played
        self.acknowledged = []  # (game id, version, command id)
        self.troubles = []  # what made it try again
        self.socket = self.game_id = None
        self.version = 0

    @property
    def headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookie, "X-CSRFToken": self.cookies.get("csrftoken", "")}

    async def request(self, method, path, body=None):
        request = httpx.Request(method, self.url + path, headers=self.headers, json=body)
        response = await self.http.send(request)
        self.cookies.update(response.cookies)
        return response

    async def deal(self, turn):
        if not self.cookies:
            await self.request("GET", "/")
        known = WINS[turn % len(WINS)]
        dealt = await self.request("POST", "/api/games", {"deal": known["deal"], "autoplay": False})
        self.games.append((dealt.raise_for_status().json()["game"]["id"], known["moves"].split()))

    async def sit(self, game_id):
        await self.leave()
        self.game_id, self.version = game_id, 0
        await self._connect()

    async def leave(self):
        if self.socket:
            await self.socket.close()
        self.socket = None

    async def do(self, do, **keys):
        message = {"id": secrets.token_hex(8), "version": self.version, "do": do, **keys}
        give_up = time.monotonic() + 180
        while trouble := await self._attempt(message):
            self.troubles.append(trouble)
            assert time.monotonic() < give_up, f"Still failing: {trouble}"
            await asyncio.sleep(0.2)
        self.version += 1
        self.acknowledged.append((self.game_id, self.version, message["id"]))

    async def _attempt(self, message):
        try:
            if self.socket is None:
                await self._connect()
            await self.socket.send(orjson.dumps(message), text=True)
            while (reply := orjson.loads(await self.socket.recv()))["reply_to"] != message["id"]:
                pass
        except (OSError, WebSocketException):
            self.socket = None
            return "disconnected"
        if reply["error"]:
            assert reply["error"]["code"] in ("unavailable", "busy"), reply
            return reply["error"]["code"]
        assert reply["game"]["version"] == self.version + 1, reply
        return None

    async def _connect(self):
        self.socket = await connect(
            f"{self.url.replace('http', 'ws', 1)}/ws/games/{self.game_id}",
            origin=self.url,
            additional_headers=self.headers,
            open_timeout=120,
            ping_interval=None,
            proxy=None,
        )
        await self.socket.recv()


async def in_turns(jobs, at_once=8):
    """Run coroutines a few at a time."""
    waiting = iter(jobs)

    async def work():
        for job in waiting:
            await job

    await asyncio.gather(*(work() for _ in range(at_once)))


@contextlib.asynccontextmanager
async def crowd(url, size, games_each=1):
    async with httpx.AsyncClient(timeout=120, trust_env=False, verify=False) as http:
        bots = [Bot(url, http) for _ in range(size)]
        for round_ in range(games_each):
            await in_turns(bot.deal(number + round_) for number, bot in enumerate(bots))
        try:
            yield bots
        finally:
            await in_turns((bot.leave() for bot in bots), 50)
