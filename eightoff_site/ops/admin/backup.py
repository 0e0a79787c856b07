"""Backups in the admin: the last daily one on the overview, and a download made now."""

import secrets
from collections.abc import Iterator
from typing import Any, BinaryIO

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from eightoff_site.ops import backups, daily_backups
from games.core.downloads import download
from games.moderation.actions import Actor, Kind
from games.moderation.admin import site

_CHUNK_BYTES = 256 * 1024


@site.overview_panel("moderation/parts/backups.html")
def _panel() -> dict[str, Any]:
    return {
        "backups": {
            "are_made": settings.DAILY_BACKUPS,
            "stored": daily_backups.stored(),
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
    name = f"eightoff-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
    try:
        stream = _backup_made_now()
    except (CommandError, OSError) as error:
        messages.error(request, _("No backup could be made. %(cause)s") % {"cause": error})
        return redirect("admin:index")
    try:
        Actor(request.user, reason="").record(Kind.BACKUP, name)
    except BaseException:
        stream.close()
        raise
    return download(request, _read(stream), name, "application/vnd.sqlite3")


def _backup_made_now() -> BinaryIO:
    """The file is deleted once it is open, so a download that breaks off leaves nothing."""
    file = backups.make_folder() / f"download.sqlite3.{secrets.token_hex(4)}.part"
    backups.check_room()
    backups.write_backup(file, only_if_sound=True)
    try:
        return file.open("rb")
    finally:
        file.unlink()


def _read(stream: BinaryIO) -> Iterator[bytes]:
    with stream:
        while chunk := stream.read(_CHUNK_BYTES):
            yield chunk
