import os
import secrets
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection

from games.core import features
from games.core.terminal import FilterCommand
from games.demo import season
from games.models import Game, SiteSettings
from games.moderation import queue

_MOST_DAYS = 365
_ANNOUNCEMENT = "This is a demo, and its players are simulated."


class Command(FilterCommand):
    help = "Fill an empty site with simulated players and their games, for trying the admin."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=28, metavar="N", help="default: 28")

    def handle(self, *args: Any, days: int, **options: Any) -> None:
        if not 1 <= days <= _MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {_MOST_DAYS}, not {days}.")
        if not os.environ.get("EIGHTOFF_DATA_DIR", "").strip():
            raise CommandError(
                "The simulated players would stay for good in the site that `serve` opens. "
                "To try the demo, set EIGHTOFF_DATA_DIR to a new folder."
            )
        if Game._meta.db_table in connection.introspection.table_names():
            _check_empty()  # before migrating, so that a real site is left as it was
        call_command("migrate", interactive=False, verbosity=0)
        played = self._play(days)
        _check_empty()
        season.store(played, days)
        notes = [feature.demo(days) for feature in features.switched_on if feature.demo]
        queue.screen_all()
        SiteSettings.objects.get_or_create(pk=1, defaults={"announcement": _ANNOUNCEMENT})
        _give_own_cookies()
        games = Game.objects.filter(player__in=season.simulated_players())
        self.stdout.write(
            f"Added {games.count()} games by {games.values('player').distinct().count()} simulated "
            f"players, whose names begin with “{season.PREFIX}”. "
            f"{queue.waiting().count()} results wait for review at /admin/."
            + "".join(f" {note}" for note in notes if note)
        )

    def _play(self, count: int) -> list[season.Played]:
        dice = Random(8)
        played: list[season.Played] = []
        with self.progress(count, "days") as bar:
            for day in season.last_days(count):
                played += season.play_day(day, dice)
                bar.update()
        return [*played, *season.play_first_deal(season.last_days(count)[0], dice)]


def _give_own_cookies() -> None:
    """Or a look at the demo would replace the session of a real site on the same host."""
    if not Session.objects.exists():  # a new name would log those out
        settings.DEMO_MARK.write_text(f"demo{secrets.token_hex(3)}")


def _check_empty() -> None:
    if season.has_data():
        raise CommandError(
            "This site has players or games, and simulated ones would mix with them. "
            "To try the demo, set EIGHTOFF_DATA_DIR to a new folder."
        )
