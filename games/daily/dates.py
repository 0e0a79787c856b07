"""Which dates can be played, and when the player's next one begins."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.models.daily import closes_at, opens_at

DAY = timedelta(days=1)
# A fixed start bounds what past dates can ever cost: each is searched for once.
FIRST_DAY = date(2020, 1, 1)


def open_days() -> list[date]:
    """The two or three dates that it is somewhere on Earth, the earliest first."""
    now = timezone.now()
    nearby = (now.date() - DAY, now.date(), now.date() + DAY)
    return [day for day in nearby if opens_at(day) <= now < closes_at(day)]


def is_open(day: date) -> bool:
    return day in open_days()


def has_opened(day: date) -> bool:
    return day <= open_days()[-1]


def check_playable(day: date) -> None:
    if not has_opened(day):
        message = _("The deal for %(date)s has not opened yet.")
        raise Refusal("declined", message % {"date": date_format(day, _("j F Y"))})
    if day < FIRST_DAY:
        message = _("Daily deals go back to %(date)s.")
        raise Refusal("declined", message % {"date": date_format(FIRST_DAY, _("j F Y"))})


def until_tomorrow() -> timedelta:
    """The time left in the player's own day, which may be 23 or 25 hours long."""
    midnight = datetime.combine(timezone.localdate() + DAY, time(), timezone.get_current_timezone())
    return midnight.astimezone(UTC) - timezone.now()
