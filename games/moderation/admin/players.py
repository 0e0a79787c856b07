"""Players, guests included: finding them, banning and renaming them."""

from copy import copy
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.filters import Choice, Filter, SearchBox
from games.models import Game, Player, Status
from games.models.moderation import Flag
from games.moderation import actions, queue, search, unopened
from games.moderation.admin.read_only import ReadOnly, RowAction
from games.moderation.admin.reasons import ReasonForm
from games.moderation.admin.record import visible_actions
from games.moderation.admin.site import site

_MANAGE = "accounts.change_user"
_KINDS = {
    "account": (_("Accounts"), Q(user__isnull=False)),
    "guest": (_("Guests"), Q(user__isnull=True)),
    "banned": (_("Banned"), Q(user__is_active=False)),
}


class PlayerFilter(Filter):
    q = SearchBox(_("Name"), search.players_like)
    kind = Choice(_("Kind"), _KINDS)


class RenameForm(ReasonForm):
    name = forms.CharField(label=_("New username"))
    field_order = ["name", "reason"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if account := copy(self.subject.user):
            if name == account.username:
                raise ValidationError(_("That is their name already."))
            account.username = name
            others = {field.name for field in account._meta.fields} - {"username"}
            try:
                account.full_clean(exclude=others)
            except ValidationError as error:
                raise ValidationError(error.messages) from None
        return name


@admin.register(Player, site=site)
class PlayerAdmin(ReadOnly):
    list_title = _("Players")
    filter_form = PlayerFilter
    key_pattern = "[0-9]{1,18}"
    row_actions = {
        "ban": RowAction(
            actions.ban,
            _MANAGE,
            title=_("Ban %(subject)s"),
            effect=_("They are logged out, cannot log in, and leave every leaderboard."),
            button=_("Ban"),
            done=_("The player is banned."),
            dangerous=True,
        ),
        "unban": RowAction(
            actions.unban,
            _MANAGE,
            title=_("Lift the ban on %(subject)s"),
            effect=_("They can log in again, and their results return to the leaderboards."),
            button=_("Lift ban"),
            done=_("The ban is lifted."),
        ),
        "rename": RowAction(
            actions.rename,
            _MANAGE,
            title=_("Rename %(subject)s"),
            effect=_("They stay logged in, but will need the new name to log in again."),
            button=_("Rename"),
            done=_("The player is renamed."),
            form=RenameForm,
        ),
    }

    def for_display(self, rows: QuerySet[Player]) -> QuerySet[Player]:
        games = Game.objects.filter(player=OuterRef("pk")).values("player")
        count = Subquery(games.annotate(count=Count("*")).values("count"))
        return rows.select_related("user").annotate(game_count=count)

    def may_act_on(self, request: HttpRequest, subject: Player) -> bool:
        is_admin = subject.user and (subject.user.is_staff or subject.user.is_superuser)
        return bool(getattr(request.user, "is_superuser", False)) or not is_admin

    def page_context(self, request: HttpRequest, subject: Player) -> dict[str, Any]:
        queue.screen_some()
        results = subject.games.counted().aggregate(
            played=Count("*"), won=Count("id", filter=Q(status=Status.WON))
        )
        games = unopened.visible_games().filter(player=subject).order_by("-created_at")
        may_manage = request.user.has_perm(_MANAGE) and self.may_act_on(request, subject)
        return super().page_context(request, subject) | {
            **results,
            "flagged": Flag.objects.filter(game__player=subject).count(),
            "voided": subject.games.filter(void=True).count(),
            "games": games.select_related("player__user", "deal", "flag")[:10],
            "actions": visible_actions(request).filter(player=subject).order_by("-id")[:50],
            "may_manage": may_manage and not subject.is_guest,
        }
