"""The admin's menu: a few tabs, each with the pages that say they belong to it."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.admin import ModelAdmin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _


class Tab(Enum):
    QUEUE = _("Queue")
    GAMES = _("Games")
    CONTESTS = _("Contests")
    PLAYERS = _("Players")
    SITE = _("Site")


# By their models' names. A feature's page has a `tab` and a `list_title`, and follows these.
_OWN_PAGES = {
    "flag": (Tab.QUEUE, _("Queue")),
    "game": (Tab.GAMES, _("Games")),
    "deal": (Tab.GAMES, _("Deals")),
    "player": (Tab.PLAYERS, _("Players")),
    "sitesettings": (Tab.SITE, _("Settings")),
    "group": (Tab.SITE, _("Groups")),
    "action": (Tab.SITE, _("Record")),
}


class MenuItem(NamedTuple):
    label: object
    url: str
    current: bool


def menus(request: HttpRequest, pages: Iterable["ModelAdmin[Any]"]) -> dict[str, list[MenuItem]]:
    """The tabs, and the pages of the current one. A tab with one page is named after that page."""
    home = reverse("admin:index")
    menu, submenu = [MenuItem(_("Overview"), home, request.path == home)], []
    for tab, items in _by_tab(request, pages).items():
        is_current = any(item.current for item in items)
        if len(items) == 1:
            menu += items
        elif items:
            menu.append(MenuItem(tab.value, items[0].url, is_current))
            submenu += items if is_current else []
    return {"menu": menu, "submenu": submenu}


def _by_tab(request: HttpRequest, pages: Iterable["ModelAdmin[Any]"]) -> dict[Tab, list[MenuItem]]:
    by_name: dict[str, Any] = {str(page.opts.model_name): page for page in pages}
    of_features = {
        name: (page.tab, page.list_title)
        for name, page in by_name.items()
        if type(page).__module__.split(".")[1] in settings.FEATURES
    }
    # An account's forms belong to Players.
    path = request.path.replace("/accounts/user/", "/games/player/")
    found: dict[Tab, list[MenuItem]] = {tab: [] for tab in Tab}
    for name, (tab, label) in (_OWN_PAGES | of_features).items():
        page = by_name[name]
        if page.has_view_permission(request):
            url = reverse(f"admin:{page.opts.app_label}_{name}_changelist")
            found[tab].append(MenuItem(label, url, path.startswith(url)))
    return found
