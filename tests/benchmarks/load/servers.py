"""The servers to compare, and guests with games on them."""

import json
import sys
from typing import NamedTuple

import psutil

from tests.harness.crowd import crowd
from tests.harness.reference import WINS
from tests.harness.site import ROOT, Site, eventually

# Dealing thousands of games over HTTP would take minutes. This runs on any release.
_COPY_GAMES = """
import copy, datetime, importlib, json
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import get_random_string
from games.models import Game, Player

SessionStore = importlib.import_module(settings.SESSION_ENGINE).SessionStore
originals = [Game.objects.get(id=game_id) for game_id in {originals}]
expiry, games, sessions, guests = timezone.now() + datetime.timedelta(days=1), [], [], []
for number, player in enumerate(Player.objects.bulk_create(Player() for _ in range({count}))):
    key, own = get_random_string(32).lower(), []
    sessions.append(Session(key, SessionStore().encode(dict(guest=player.pk)), expiry))
    for turn in range(number, number + {games_each}):
        game = copy.copy(originals[turn % len(originals)])
        game.id, game.player = get_random_string(16), player
        games.append(game)
        own.append((game.id, turn % len(originals)))
    guests.append((key, own))
Session.objects.bulk_create(sessions, 500)
Game.objects.bulk_create(games, 500)
print(json.dumps(guests))
"""


class Guest(NamedTuple):
    session: str
    games: list  # each an id, and the moves that win it


class Server(Site):
    """The site of a checkout, run by that checkout's own .venv if it has one."""

    def __init__(self, checkout, **environment):
        python = checkout / ".venv/bin/python"
        program = (python if python.exists() else sys.executable, checkout / "manage.py")
        super().__init__(program=program, PYTHONPATH=str(checkout), **environment)
        if checkout != ROOT:  # it makes its own tables and static files
            self.data = self.folder / "own-data"
            self.env["EIGHTOFF_DATA_DIR"] = str(self.data)

    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def wait_until_idle(self):
        process = psutil.Process(self.process.pid)
        eventually(lambda: process.cpu_percent(1) <= 3, 600)

    async def guests(self, count, games_each=1):
        """New guests, each with unplayed games of known wins."""
        async with crowd(self.url, len(WINS)) as bots:
            originals = [bot.games[0][0] for bot in bots]
        code = _COPY_GAMES.format(originals=originals, count=count, games_each=games_each)
        lines = [win["moves"].split() for win in WINS]
        return [
            Guest(session, [(game_id, lines[win]) for game_id, win in games])
            for session, games in json.loads(self.shell(code))
        ]


def checkouts(release):
    return {"release": release.resolve(), "this site": ROOT} if release else {"this site": ROOT}
