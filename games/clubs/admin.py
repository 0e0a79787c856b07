"""The admin's pages for clubs: finding, renaming and removing them."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from games.clubs import changes, roster
from games.clubs.forms import NameField
from games.core import live
from games.core.filters import Filter, SearchBox, containing
from games.core.refusal import Refusal
from games.models import Action, Club, Membership
from games.moderation.actions import Actor
from games.moderation.admin.read_only import ReadOnly, RowAction
from games.moderation.admin.reasons import ReasonForm
from games.moderation.admin.record import visible_actions
from games.moderation.admin.site import site
from games.moderation.admin.tabs import Tab


@transaction.atomic
def rename(club: Club, actor: Actor, name: str) -> None:
    """The address changes too, since it spells the old name."""
    if not Club.objects.filter(pk=club.pk).update(
        name=name, slug=changes.new_slug(name, club.slug)
    ):
        raise _gone()
    actor.record(Action.Kind.RENAME_CLUB, f"{name} {_mark(club)}", f"{club.name} → {name}")
    live.changed(changes.topic(club))


@transaction.atomic
def remove(club: Club, actor: Actor) -> None:
    current = Club.objects.select_for_update().filter(pk=club.pk).first()
    if current is None:
        raise _gone()
    current.delete()
    actor.record(Action.Kind.REMOVE_CLUB, f"{club.name} {_mark(club)}")
    live.changed(changes.topic(club))


def _mark(club: Club) -> str:
    """Ends the subject of each record, and so tells apart clubs of one name."""
    return f"#{club.pk}"


def _gone() -> Refusal:
    return Refusal("declined", _("The club is deleted."))


def _clubs_meant(text: str) -> Q:
    """By name, by a member's username, or by a pasted address or invite link."""
    parts = text.partition("?")[0].split("/")
    accounts = get_user_model().objects.named(text)
    theirs = Membership.objects.filter(player__user__in=accounts).values("club")
    return containing(text, "name") | Q(slug__in=parts) | Q(token__in=parts) | Q(pk__in=theirs)


class ClubFilter(Filter):
    q = SearchBox(_("Name, member or link"), _clubs_meant)


class RenameForm(ReasonForm):
    name = NameField()
    field_order = ["name", "reason"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name == self.subject.name:
            raise ValidationError(_("That is its name already."))
        return name


@admin.register(Club, site=site)
class ClubAdmin(ReadOnly):
    list_title = _("Clubs")
    tab = Tab.PLAYERS
    template_folder = "clubs/admin"
    filter_form = ClubFilter
    key_pattern = "[0-9]{1,18}"
    row_actions = {
        "rename": RowAction(
            rename,
            "games.change_club",
            title=_("Rename %(subject)s"),
            effect=_("Its address changes with its name. Old links still work."),
            button=_("Rename"),
            done=_("The club is renamed."),
            form=RenameForm,
        ),
        "remove": RowAction(
            remove,
            "games.delete_club",
            title=_("Remove %(subject)s"),
            effect=_(
                "It ends for every member, and cannot be brought back. Everyone keeps their games."
            ),
            button=_("Remove"),
            done=_("The club is deleted."),
            dangerous=True,
        ),
    }

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        may_remove = request.user.has_perm("games.delete_club")
        return may_remove or super().has_view_permission(request, obj)

    def for_display(self, rows: QuerySet[Club]) -> QuerySet[Club]:
        return rows.annotate(size=Count("memberships"))

    def decisions_on(self, subject: Club) -> QuerySet[Action]:
        return Action.objects.filter(kind__in=Action.OF_CLUBS, subject__endswith=_mark(subject))

    def page_context(self, request: HttpRequest, subject: Club) -> dict[str, Any]:
        return super().page_context(request, subject) | {
            "members": roster.in_order(subject),
            "actions": (visible_actions(request) & self.decisions_on(subject))[:50],
        }

    def act(self, request: HttpRequest, subject: Club, action: RowAction) -> HttpResponse:
        """A removed club has no page to go back to."""
        response = super().act(request, subject, action)
        if action.perform is remove and isinstance(response, HttpResponseRedirect):
            return redirect("admin:games_club_changelist")
        return response
