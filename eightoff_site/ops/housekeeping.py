"""The chores that the server does for itself, so that nobody needs cron.

Each is safe to repeat, and safe to run in several processes at once.
"""

import asyncio
import logging
from datetime import timedelta

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from eightoff_site.ops import daily_backups
from games.analysis import reviews
from games.core import features
from games.core.sessions import RENEWED_EVERY
from games.history.queries import STARRED
from games.models import Deal, Ending, Game, Player
from games.moderation.queue import screen_all
from games.play import par, stock
from games.play.erasing import erase_games, erase_player
from games.play.lookup import end_overdue_games

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 300

# What the solver does when nobody needs it, most urgent first. See games.core.idle.
IDLE_WORK = (
    stock.refill_one,
    reviews.finish_one,
    *(work for feature in features.switched_on for work in feature.idle_work),
)


async def run() -> None:
    while True:
        try:
            await database_sync_to_async(tidy, thread_sensitive=False)()
        except Exception:
            logger.exception("Housekeeping failed, and will try again.")
        await asyncio.sleep(_EVERY_SECONDS)


def tidy() -> None:
    daily_backups.keep()  # first, so that no failing chore can stop it
    now = timezone.now()
    end_overdue_games()
    screen_all()
    # A dropped game lingers for a day, so that a resent command still gets its answer.
    dropped = Game.objects.filter(ending=Ending.DROPPED, ended_at__lt=now - timedelta(days=1))
    erase_games(dropped.exclude(STARRED))
    # A guest's last visit is known only to within a day.
    forgotten = now - settings.GUEST_RETENTION - RENEWED_EVERY
    for guest in Player.objects.filter(user=None, seen_at__lt=forgotten):
        erase_player(guest)
    for feature in features.every:
        for chore in feature.chores:
            chore()
    _delete(Session.objects.filter(expire_date__lt=now))
    for deal in Deal.objects.filter(solved=False).order_by("id")[:200]:
        par.solve_soon(deal, "housekeeping", patience=1)


def _delete(rows: QuerySet[Session]) -> None:
    """A few at a time, since moves wait while SQLite is being written."""
    doomed = list(rows.values_list("pk", flat=True))
    for start in range(0, len(doomed), 20):
        rows.filter(pk__in=doomed[start : start + 20]).delete()
