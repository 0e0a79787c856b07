import os
import secrets
from argparse import ArgumentParser
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from games.management.demo import challenges, clubs, ladder, races, season
from games.management.terminal import FilterCommand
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
        season.store(played)
        ladder.add(days)
        club = clubs.add()
        challenges.add(Random(8))
        races.add(Random(8))
        SiteSettings.objects.get_or_create(pk=1, defaults={"announcement": _ANNOUNCEMENT})
        _give_own_cookies()
        games = Game.objects.filter(player__in=season.simulated_players())
        self.stdout.write(
            f"Added {games.count()} games by {games.values('player').distinct().count()} simulated "
            f"players, whose names begin with “{season.PREFIX}”. "
            f"{queue.waiting().count()} results wait for review at /admin/. "
            f"Join their club at {club.invite_url}"
        )

    def _play(self, count: int) -> list[season.Played]:
        today, dice = timezone.now().date(), Random(8)
        days = [today - timedelta(days=ago) for ago in reversed(range(count))]
        played: list[season.Played] = []
        with self.progress(count, "days") as bar:
            for day in days:
                played += season.play_day(day, dice)
                bar.update()
        return [*played, *season.play_cheats(days, dice)]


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
