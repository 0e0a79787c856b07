"""What a host should see to, for the admin's overview."""

import shutil
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from eightoff_site.http import proxies
from eightoff_site.ops import backups, daily_backups, mail

_OVERDUE = timedelta(hours=26)
# On top of what a backup needs, so that the warning comes while backups still work.
_MARGIN_BYTES = 256 << 20


class Concern(NamedTuple):
    topic: str
    text: str
    cause: str = ""  # in the words of the system that failed


def concerns() -> list[Concern]:
    return [*_disk(), *_backups(), *_proxy(), *_mail()]


def free_bytes() -> int:
    """On the fuller of the disks that hold the backups and a SQLite database."""
    if connection.vendor != "sqlite":
        return backups.free_bytes()
    return min(backups.free_bytes(), shutil.disk_usage(backups.database_file()).free)


def _disk() -> Iterator[Concern]:
    if (free := free_bytes()) < backups.room_needed() + _MARGIN_BYTES:
        text = _("Only %(size)s is free. Make room before backups and play stop.")
        yield Concern(_("Disk"), text % {"size": filesizeformat(free)})


def _backups() -> Iterator[Concern]:
    stored, failure = daily_backups.stored(), daily_backups.failure()
    if settings.DAILY_BACKUPS and stored and stored[0].made_at < timezone.now() - _OVERDUE:
        age = timesince(stored[0].made_at, depth=1)
        yield Concern(_("Backups"), _("Time since the last one: %(age)s.") % {"age": age}, failure)
    elif failure:
        text = _("Today’s backup could not be made. The server tries again every five minutes.")
        yield Concern(_("Backups"), text, failure)


def _proxy() -> Iterator[Concern]:
    if address := proxies.untrusted_proxy():
        text = _(
            "Forwarded requests are arriving from %(address)s. If that is your proxy, add it to "
            "EIGHTOFF_TRUSTED_PROXIES, or all players will share one address’s limits."
        )
        yield Concern(_("Proxy"), text % {"address": address})


def _mail() -> Iterator[Concern]:
    if not settings.CAN_SEND_MAIL:
        yield Concern(_("Mail"), _("Players cannot reset their passwords until EMAIL_URL is set."))
    elif failure := mail.failure():
        yield Concern(_("Mail"), _("The last mail could not be sent. Check EMAIL_URL."), failure)
