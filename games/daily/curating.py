"""An admin's look at a coming deal, and its replacement. Both go on record."""

from datetime import date

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.daily import dates, deals, looks
from games.models import Action
from games.moderation.actions import Actor


def preview_daily(day: date, actor: Actor) -> None:
    if dates.has_opened(day):
        raise Refusal("declined", _("That date has opened, so its deal is no longer hidden."))
    deals.daily_deal(day)
    looks.record(Action.Kind.PREVIEW, day, actor)


def replace_daily(day: date, actor: Actor) -> None:
    deals.replace(day, alongside=lambda: looks.record(Action.Kind.REPLACE, day, actor))
