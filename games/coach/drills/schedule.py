"""Grading an answer, and working out when the drill comes back, with the fsrs library."""

from datetime import UTC, date, datetime, timedelta

import fsrs
from django.db import transaction
from django.utils import timezone

from games.coach.drills.sources import Source
from games.core.players import lock_player
from games.models import Drill, Player

# With no steps, a drill comes back tomorrow at the soonest, and not minutes later.
_scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=())


def start_of_today() -> datetime:
    """Days are the player's own."""
    return timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)


def due_on(due_at: datetime, last_at: datetime) -> date:
    """The day on which a drill is due.

    It is always after the day of the last answer, even if summer time's end made that 25 hours
    long.
    """
    return max(timezone.localdate(due_at), timezone.localdate(last_at) + timedelta(days=1))


@transaction.atomic
def grade(player: Player, source: Source, showing: int, *, right: bool) -> bool:
    """Only the first answer to a showing counts. Says whether this was it."""
    lock_player(player)
    drill, now = source.drill_of(player), timezone.now().astimezone(UTC)
    if showing != drill.showings or not _is_due(drill):
        return False
    # The library waits a millisecond to make up an id, unless it is given one.
    card = fsrs.Card.from_dict(drill.memory) if drill.showings else fsrs.Card(card_id=0)
    card, _log = _scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
    if not drill.showings:
        drill.first_at = now
    drill.memory, drill.last_at, drill.due_at = card.to_dict(), now, card.due
    drill.showings += 1
    drill.right += right
    drill.save()
    return True


def _is_due(drill: Drill) -> bool:
    return not drill.showings or due_on(drill.due_at, drill.last_at) <= timezone.localdate()
