"""The record of who did what, when and why."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core import features
from games.core.filters import Choice, Filter, SearchBox
from games.models.moderation import Action
from games.moderation import search
from games.moderation.admin.read_only import ReadOnly
from games.moderation.admin.site import site


class ActionFilter(Filter):
    q = SearchBox(_("Admin, player, game, date or reason"), search.actions_meant)
    kind = Choice(_("Action"), {key: (words, Q(kind=key)) for key, words in Action.Kind.choices})


@admin.register(Action, site=site)
class ActionAdmin(ReadOnly):
    list_title = _("Record of actions")
    filter_form = ActionFilter

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        return visible_actions(request)


def visible_actions(request: HttpRequest) -> QuerySet[Action]:
    """Actions on anything but games are only for those who could take them."""
    kinds: list[str] = [*Action.JUDGEMENTS, Action.Kind.REOPEN, Action.Kind.LOOK]
    for permission in (each for feature in features.every for each in feature.permissions):
        if request.user.has_perm(f"games.{permission.codename}"):
            kinds += permission.shows_actions
    if request.user.has_perm("accounts.change_user"):
        kinds += Action.OF_ACCOUNTS
    if request.user.is_superuser:
        kinds += [Action.Kind.BACKUP, Action.Kind.SITE]
    allowed = request.user.has_perm("games.view_action")
    return Action.objects.filter(kind__in=kinds if allowed else []).order_by("-id")
