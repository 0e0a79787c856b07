"""Staff who have been shown a date's cards. They cannot play that date for rank."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.models import Action, Player
from games.moderation.actions import Actor
from games.play.apply import MAKE_PRACTICE
from games.play.store import settle_all


def has_looked(user_id: Any, day: date) -> bool:
    return user_id is not None and _looks(user_id).filter(subject=str(day)).exists()


def days_seen(user_id: Any) -> set[date]:
    return set(map(date.fromisoformat, _looks(user_id).values_list("subject", flat=True)))


def _looks(user_id: Any) -> QuerySet[Action]:
    return Action.objects.filter(admin=user_id, kind__in=Action.LOOKS)


@transaction.atomic
def record(kind: Action.Kind, day: date, actor: Actor) -> None:
    """Put a look on record, once however often it is asked for, and give up any attempt."""
    # The lock holds back a Start or a login in another tab, which then finds the record.
    player = Player.objects.select_for_update().get_or_create(user=actor.admin)[0]
    if kind == Action.Kind.REPLACE or not has_looked(actor.admin.pk, day):
        actor.record(kind, day)
    settle_all(player.games.open().filter(daily=day, ranked=True), MAKE_PRACTICE)
