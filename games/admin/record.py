"""The record of who did what, when and why."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin.listing import Filter, choice, search_box
from games.admin.read_only import ReadOnly
from games.admin.site import site
from games.models.moderation import Action


class ActionFilter(Filter):
    q = search_box(_("Admin, subject or reason"))
    kind = choice(_("Action"), Action.Kind.choices)

    def narrow(self, rows: QuerySet[Action]) -> QuerySet[Action]:
        if kind := self.cleaned_data["kind"]:
            rows = rows.filter(kind=kind)
        if text := self.cleaned_data["q"]:
            fields = ("admin_name", "subject", "detail", "reason")
            rows = rows.filter(
                Q(*[(f"{name}__icontains", text) for name in fields], _connector=Q.OR)
            )
        return rows


@admin.register(Action, site=site)
class ActionAdmin(ReadOnly):
    list_title = _("Record of actions")
    filter_form = ActionFilter

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        return visible_actions(request)


def visible_actions(request: HttpRequest) -> QuerySet[Action]:
    """What was done to accounts and unopened deals is only for those who could have done it."""
    kinds = list(Action.JUDGEMENTS)
    if request.user.has_perm("games.change_dailydeal"):
        kinds += Action.OF_DAILIES
    if request.user.has_perm("accounts.change_user"):
        kinds += Action.OF_ACCOUNTS
    allowed = request.user.has_perm("games.view_action")
    return Action.objects.filter(kind__in=kinds if allowed else []).order_by("-id")
