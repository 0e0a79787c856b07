"""Backups in the admin: the last one on the overview, and its download."""

from collections.abc import Iterator
from typing import Any, BinaryIO

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from eightoff_site.ops import daily_backups
from games.core.downloads import download
from games.moderation.actions import Actor, Kind
from games.moderation.admin import site

_CHUNK_BYTES = 256 * 1024


@site.overview_panel("moderation/parts/backups.html")
def _panel() -> dict[str, Any]:
    return {
        "backups": {
            "on_sqlite": connection.vendor == "sqlite",
            "are_made": settings.DAILY_BACKUPS,
            "stored": _offered(),
            "kept": daily_backups.KEPT,
            "failure": daily_backups.failure(),
        }
    }


@site.admin_view
def download_backup(request: HttpRequest) -> HttpResponseBase:
    """It holds every password hash and the secret key, so nothing is sent until it is recorded."""
    if not request.user.is_superuser:
        raise PermissionDenied
    if request.method != "POST":
        return redirect("admin:index")
    if not (stored := _offered()):
        messages.error(request, _("There is no backup to download."))
        return redirect("admin:index")
    file = stored[0].file
    Actor(request.user, reason="").record(Kind.BACKUP, file.name)
    chunks = _read(file.open("rb"))
    return download(request, chunks, f"eightoff-{file.name}", "application/vnd.sqlite3")


def _offered() -> list[daily_backups.Backup]:
    """A site that has moved to PostgreSQL may still have old ones, which are not of this site."""
    return daily_backups.stored() if connection.vendor == "sqlite" else []


def _read(stream: BinaryIO) -> Iterator[bytes]:
    with stream:
        while chunk := stream.read(_CHUNK_BYTES):
            yield chunk
