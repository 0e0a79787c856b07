"""The host's settings. Each page reads them afresh, so every process agrees at once."""

import hashlib
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from games.models import SiteSettings
from games.models.site import DEFAULT_NAME

DISMISSED_COOKIE = "dismissed"
# The ORM takes longer to write this than to run it.
_ROW = "SELECT * FROM games_sitesettings"

last_name_read = DEFAULT_NAME


class Announcement(NamedTuple):
    text: str
    mark: str  # what a browser keeps once it has dismissed this text


def read() -> SiteSettings:
    global last_name_read
    found = next(iter(SiteSettings.objects.raw(_ROW)), None) or SiteSettings(pk=1)
    last_name_read = found.name
    return found


def current(request: HttpRequest) -> SiteSettings:
    if "site_settings" not in request.__dict__:
        request.__dict__["site_settings"] = read()
    found: SiteSettings = request.__dict__["site_settings"]
    return found


def announcement(request: HttpRequest) -> Announcement | None:
    """What an account dismissed is still news to the next person at its browser."""
    text = current(request).announcement
    guests_mark = hashlib.sha256(text.encode()).hexdigest()[:12]
    mark = guests_mark + request.COOKIES.get(settings.COOKIE_NAMES["account"], "")
    is_news = text and request.COOKIES.get(DISMISSED_COOKIE) not in (mark, guests_mark)
    return Announcement(text, mark) if is_news else None
