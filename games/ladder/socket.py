"""Telling the pages that show the ladder's lists that they may have changed."""

from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest

from games.core import live
from games.core.sockets.changes import ChangeSocket
from games.ladder.rungs import LADDER
from games.models import Game
from games.play.store import game_ended

TOPIC = "ladder"


class LadderSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        self.topic = TOPIC


@receiver(game_ended)
def _announce_a_result(game: Game, **_signal: Any) -> None:
    if game.kind == LADDER:
        live.changed(TOPIC)
