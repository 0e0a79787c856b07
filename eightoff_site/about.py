"""Who runs the site, and what it stores. Each period is the one that the code itself keeps to."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from eightoff_site.ops import daily_backups, safety_copies
from games.core import site_settings


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {
        "host": site_settings.current(request),
        "guest_days": settings.GUEST_RETENTION.days,
        "backups_kept": daily_backups.KEPT if settings.DAILY_BACKUPS else 0,
        "safety_copy_days": safety_copies.LIFE.days,
    }
    return render(request, "about.html", context)
