"""Players, both accounts and guests: finding them, banning and renaming them."""

from copy import copy
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.filters import Choice, Filter, SearchBox
from games.core.side_writes import on_the_side
from games.models import Game, Player, Status
from games.models.moderation import Action, Flag
from games.moderation import actions, queue, search, unopened
from games.moderation.admin.read_only import ReadOnly, RowAction
from games.moderation.admin.reasons import ReasonForm
from games.moderation.admin.record import visible_actions
from games.moderation.admin.site import site

_MANAGE = "accounts.change_user"
_KINDS = {
    "account": (_("Accounts"), Q(user__isnull=False)),
    "guest": (_("Guests"), Q(user__isnull=True)),
    "staff": (_("Staff"), Q(user__is_staff=True)),
    "banned": (_("Banned"), Q(user__is_active=False)),
}


def _matching(text: str, *, by_email: bool = False) -> Q:
    return search.players_called(text, by_email=by_email) | search.owner_of_game(text)


class PlayerFilter(Filter):
    q = SearchBox(_("Name"), _matching)
    kind = Choice(_("Kind"), _KINDS)


class ManagerFilter(PlayerFilter):
    """Email addresses are only for those who can edit accounts."""

    q = SearchBox(_("Name or email"), lambda text: _matching(text, by_email=True))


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
            name = account.username  # normalised
        return name


@admin.register(Player, site=site)
class PlayerAdmin(ReadOnly):
    list_title = _("Players")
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
            effect=_("Every page shows the new name. The old one logs them in until it is taken."),
            button=_("Rename"),
            done=_("The player is renamed."),
            form=RenameForm,
        ),
        "clear_name": RowAction(
            actions.clear_name,
            _MANAGE,
            title=_("Clear the name of %(subject)s"),
            effect=_("Every table calls them “Guest”, until they choose another."),
            button=_("Clear name"),
            done=_("The name is cleared."),
        ),
    }

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(_MANAGE) or super().has_view_permission(request, obj)

    def filter_for(self, request: HttpRequest) -> Filter:
        return (ManagerFilter if request.user.has_perm(_MANAGE) else PlayerFilter)(request.GET)

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        _give_each_account_a_player()
        return {}

    def for_display(self, rows: QuerySet[Player]) -> QuerySet[Player]:
        games = Game.objects.filter(player=OuterRef("pk")).values("player")
        count = Subquery(games.annotate(count=Count("*")).values("count"))
        return (
            rows.select_related("user").prefetch_related("user__groups").annotate(game_count=count)
        )

    def decisions_on(self, subject: Player) -> QuerySet[Action]:
        return subject.actions.filter(kind__in=Action.OF_ACCOUNTS)

    def may_act_on(self, request: HttpRequest, subject: Player) -> bool:
        is_admin = subject.user and (subject.user.is_staff or subject.user.is_superuser)
        return bool(getattr(request.user, "is_superuser", False)) or not is_admin

    def page_context(self, request: HttpRequest, subject: Player) -> dict[str, Any]:
        queue.screen_some()
        results = subject.games.counted().aggregate(
            played=Count("*"), won=Count("id", filter=Q(status=Status.WON))
        )
        games = unopened.visible_games().filter(player=subject).order_by("-created_at")
        if not request.user.has_perm("games.view_player"):
            games = games.none()
        theirs = Q(player=subject) | Q(game__player=subject)  # a guest's games move at a login
        may_manage = request.user.has_perm(_MANAGE) and self.may_act_on(request, subject)
        return super().page_context(request, subject) | {
            **results,
            "flagged": Flag.objects.filter(game__player=subject).count(),
            "voided": subject.games.filter(void=True).count(),
            "games": games.select_related("player__user", "deal", "flag")[:10],
            "actions": visible_actions(request).filter(theirs)[:50],
            "may_manage": may_manage and not subject.is_guest,
        }


@on_the_side()
def _give_each_account_a_player() -> None:
    """One made by a command or in the admin has none until it first logs in."""
    unseen = get_user_model().objects.filter(player=None).values_list("pk", "date_joined")
    players = [Player(user_id=pk, created_at=joined, seen_at=joined) for pk, joined in unseen]
    Player.objects.bulk_create(players, ignore_conflicts=True)
