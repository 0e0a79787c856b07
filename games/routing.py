from typing import Any

from django.urls import re_path

from games.consumer import GameConsumer
from games.core import features
from games.models.game import ID_PATTERN

_SOCKETS: dict[str, Any] = {
    rf"^ws/games/(?P<game_id>{ID_PATTERN})$": GameConsumer,
    **{path: socket for each in features.switched_on for path, socket in each.sockets.items()},
}
routes: list[Any] = [re_path(pattern, socket.as_asgi()) for pattern, socket in _SOCKETS.items()]
