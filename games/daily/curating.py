"""An admin's look at a coming deal, and its replacement. Both go on record."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.daily import dates, deals
from games.models import Action
from games.moderation.actions import Actor


def preview_daily(day: date, actor: Actor) -> None:
    if dates.has_opened(day):
        raise Refusal("declined", _("That date has opened, so its deal is no longer hidden."))
    deals.daily_deal(day)
    actor.record(Action.Kind.PREVIEW, day)


def replace_daily(day: date, actor: Actor) -> None:
    deals.replace(day, alongside=lambda: actor.record(Action.Kind.REPLACE, day))


def has_previewed(admin_id: Any, day: date) -> bool:
    looks = Action.objects.filter(
        admin=admin_id, kind__in=[Action.Kind.PREVIEW, Action.Kind.REPLACE]
    )
    return looks.filter(subject=str(day)).exists()
