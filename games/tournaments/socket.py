"""Telling the pages that show a tournament that it may have changed."""

from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest

from games.core import live
from games.core.players import current_player
from games.core.sockets.changes import ChangeSocket
from games.models import Game
from games.models.tournament import TOURNAMENT
from games.play.store import game_ended
from games.tournaments import access
from games.tournaments.terms import Terms

ANY_NAME = "tournament-names"
CLUB_LISTS = "tournaments-of-clubs"


def topic(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"


class TournamentSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        asked = self.scope["url_route"]["kwargs"]["tournament_id"]
        self.topic = topic(access.find(asked, current_player(request)).id)
        self.other_topics = [ANY_NAME]


@receiver(game_ended)
def _announce_a_result(game: Game, **_signal: Any) -> None:
    if game.kind == TOURNAMENT:
        live.changed(topic(Terms.parse(game.terms).tournament))
