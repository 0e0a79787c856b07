"""The admin site: its login, its menu and its overview."""

from collections.abc import Callable
from typing import Any

from allauth.account.decorators import secure_admin_login
from allauth.account.utils import get_next_redirect_url
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from games.moderation import overview, queue
from games.moderation.admin import tabs
from games.moderation.admin.repeats import acting_once

# Django's own routes that look up any row by whatever they are sent. No page here links to them.
_UNUSED = ("view_on_site", "autocomplete")

Panel = Callable[[], dict[str, Any]]


class Site(admin.AdminSite):
    """Its pages use the site's own layout, and its login is the players', with their limits."""

    def __init__(self) -> None:
        super().__init__()
        self._panels: dict[str, Panel] = {}

    def overview_panel(self, template: str) -> Callable[[Panel], Panel]:
        """Adds a feature's template to the overview. The decorated function gives its context."""
        return lambda panel: self._panels.setdefault(template, panel)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(acting_once(view), cacheable)

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if getattr(url, "name", "") not in _UNUSED]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return tabs.menus(request, self._registry.values())

    def login(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return secure_admin_login(_go_on)(request)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_logout")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")

    def password_change_done(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("admin:index")

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return redirect("admin:index")

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        context = {**self.each_context(request), "title": _("Overview"), "panels": self._panels}
        if request.user.has_perm("games.view_game"):
            for figures in (_figures, *self._panels.values()):
                context |= figures()
        return TemplateResponse(request, "moderation/overview.html", context)


def _go_on(request: HttpRequest) -> HttpResponse:
    """Staff who are logged in already get no form, which would check passwords without limit."""
    return redirect(get_next_redirect_url(request) or "admin:index")


def _figures() -> dict[str, Any]:
    days = overview.recent_days()
    return {
        "backlog": queue.screen_some(),
        "waiting": queue.waiting().count(),
        "playing_now": overview.being_played().count(),
        "today": days[-1],
        "day_count": len(days),
        "any_games": any(day.games for day in days),
        "win_rate": overview.win_rate(days),
        "games_by_day": [(day.date, day.games) for day in days],
        "players_by_day": [(day.date, day.players) for day in days],
        "win_rate_by_day": [(day.date, day.win_rate) for day in days],
    }


site = Site()
