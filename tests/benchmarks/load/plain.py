"""The yardstick: a stock Channels consumer with one ORM transaction a move, on a kept connection.

It checks no session, knows no rules and answers with a few bytes. Run it as `… serve --port P`.
"""

import sys

import django
from django.conf import settings

settings.DATABASES["default"] |= {"ENGINE": "django.db.backends.sqlite3", "CONN_MAX_AGE": None}
django.setup()

from channels.db import database_sync_to_async  # noqa: E402
from channels.generic.websocket import AsyncJsonWebsocketConsumer  # noqa: E402
from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from eightoff_site import asgi  # noqa: E402
from eightoff_site.ops import server  # noqa: E402
from games.models import Event, Game  # noqa: E402


class PlainConsumer(AsyncJsonWebsocketConsumer):
    async def connect(self):
        await self.accept()
        await self.send_json({})

    async def receive_json(self, content):
        game = {"version": await self.store(content)}
        await self.send_json({"reply_to": content["id"], "error": None, "game": game})

    @database_sync_to_async
    @transaction.atomic
    def store(self, content):
        game = Game.objects.get(id=self.scope["path"].rpartition("/")[2])
        game.version += 1
        Event.objects.create(
            game=game,
            version=game.version,
            command_id=content["id"],
            do="move",
            move=content["move"],
            at=timezone.now(),
            clock_ms=0,
            cursor=0,
            moves=0,
        )
        game.save(update_fields=["version"])
        return game.version


if __name__ == "__main__":
    asgi.application.application_mapping["websocket"] = PlainConsumer.as_asgi()
    server.serve(server.listen("127.0.0.1", int(sys.argv[-1])))
