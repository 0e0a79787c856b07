from typing import Any

from django.urls import re_path

from games.challenges.socket import ChallengeSocket
from games.clubs.socket import ClubSocket
from games.consumer import GameConsumer
from games.daily.socket import LeaderboardSocket, StandingsSocket
from games.models.club import SLUG_PATTERN
from games.models.daily import DATE_PATTERN
from games.models.game import ID_PATTERN
from games.models.race import RACE_ID_PATTERN
from games.races.socket import ListSocket, RaceSocket

routes: list[Any] = [
    re_path(rf"^ws/clubs/(?P<slug>{SLUG_PATTERN})$", ClubSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(rf"^ws/games/(?P<game_id>{ID_PATTERN})$", GameConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^ws/daily/standings$", StandingsSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(rf"^ws/challenges/(?P<challenge_id>{ID_PATTERN})$", ChallengeSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(rf"^ws/daily/(?P<day>{DATE_PATTERN})$", LeaderboardSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^ws/races$", ListSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(rf"^ws/races/(?P<race_id>{RACE_ID_PATTERN})$", RaceSocket.as_asgi()),  # type: ignore[arg-type]
]
