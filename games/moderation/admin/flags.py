"""The queue of results that deserve a look."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models.moderation import Flag
from games.moderation import queue
from games.moderation.admin.read_only import ReadOnly
from games.moderation.admin.site import site


@admin.register(Flag, site=site)
class FlagAdmin(ReadOnly):
    list_title = _("Waiting for review")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Flag]:
        return queue.waiting()

    def for_display(self, rows: QuerySet[Flag]) -> QuerySet[Flag]:
        return rows.select_related("game__player__user", "game__deal")

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        return {"backlog": queue.screen_some()}
