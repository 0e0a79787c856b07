from typing import Any

from django.urls import re_path

from games.challenges.socket import ChallengeSocket
from games.clubs.socket import ClubSocket
from games.consumer import GameConsumer
from games.daily.socket import LeaderboardSocket, StandingsSocket
from games.ladder.socket import LadderSocket
from games.models.club import SLUG_PATTERN
from games.models.daily import DATE_PATTERN
from games.models.game import ID_PATTERN
from games.models.race import RACE_ID_PATTERN
from games.races.socket import ListSocket, RaceSocket

_SOCKETS: dict[str, Any] = {
    rf"^ws/clubs/(?P<slug>{SLUG_PATTERN})$": ClubSocket,
    rf"^ws/games/(?P<game_id>{ID_PATTERN})$": GameConsumer,
    r"^ws/daily/standings$": StandingsSocket,
    rf"^ws/challenges/(?P<challenge_id>{ID_PATTERN})$": ChallengeSocket,
    rf"^ws/daily/(?P<day>{DATE_PATTERN})$": LeaderboardSocket,
    r"^ws/races$": ListSocket,
    rf"^ws/races/(?P<race_id>{RACE_ID_PATTERN})$": RaceSocket,
    r"^ws/ladder$": LadderSocket,
}
routes: list[Any] = [re_path(pattern, socket.as_asgi()) for pattern, socket in _SOCKETS.items()]
