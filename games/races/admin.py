"""Races, for staff who may see games. The cards are on each game's own page."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core import live
from games.core.filters import Filter, SearchBox
from games.core.refusal import Refusal
from games.core.staff import may_see_games
from games.models import Action, Game, Player, Race, RaceSeat
from games.models.race import RACE_ID_PATTERN
from games.moderation import search
from games.moderation.actions import Actor
from games.moderation.admin.read_only import ReadOnly, RowAction
from games.moderation.admin.site import site
from games.races import snapshot
from games.races.constants import LIST_TOPIC

_RACING = (RaceSeat.Role.RACING, RaceSeat.Role.COMPUTER)


@transaction.atomic
def unlist(race: Race, actor: Actor) -> None:
    """With its rematches, each of which would be listed again."""
    if not Race.objects.filter(series=race.series, public=True).update(public=False):
        raise Refusal("declined", _("This race is not listed."))
    actor.record(Action.Kind.SITE, race.get_absolute_url(), gettext("Unlisted a race"))
    live.changed(LIST_TOPIC)


def _matching(text: str) -> Q:
    players = Player.objects.filter(search.players_called(text))
    seats = RaceSeat.objects.filter(player__in=players)
    linked = Q(id__in=text.split("/")) | Q(series__in=text.split("/"))
    return linked | Q(title__icontains=text) | Q(id__in=seats.values("race"))


class RaceFilter(Filter):
    q = SearchBox(_("Link or name"), _matching)


@admin.register(Race, site=site)
class RaceAdmin(ReadOnly):
    list_title = _("Races")
    template_folder = "races/admin"
    newest_by = ("created_at", "id")
    filter_form = RaceFilter
    key_pattern = RACE_ID_PATTERN
    row_actions = {
        "unlist": RowAction(
            unlist,
            "accounts.change_user",
            title=_("Unlist race %(subject)s"),
            effect=_("It leaves the public races, with its rematches. Its link still works."),
            button=_("Unlist"),
            done=_("The race is unlisted."),
        ),
    }

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return may_see_games(request)

    def for_display(self, rows: QuerySet[Race]) -> QuerySet[Race]:
        return rows.annotate(
            racers=Count("seats", filter=Q(seats__role__in=_RACING)),
            playing=Count("seats", filter=Q(seats__game__final=False)),
        )

    def page_context(self, request: HttpRequest, subject: Race) -> dict[str, Any]:
        found = snapshot.read(subject.id)
        places = {seat.id: place for seat, place in found.standings} if found else {}
        seats = subject.seats.select_related("player__user").order_by("id")
        games = Game.objects.filter(id__in=seats.values("game")).order_by("-status", "ended_at")
        return {
            "title": _("Race %(id)s") % {"id": subject.id},
            "race": subject,
            "status": found.status if found else "expired",
            "host": found and found.host and found.host.id,
            "seats": [(seat, places.get(seat.pk)) for seat in seats],
            "games": games.select_related("player__user", "deal", "flag"),
        }
