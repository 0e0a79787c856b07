"""Tournaments in the admin. The cards are on each game's own page, behind its warning."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.filters import Filter, SearchBox, containing
from games.core.refusal import Refusal
from games.core.staff import may_see_games
from games.models import Action, Game, Player, Tournament, TournamentEntry
from games.models.game import ID_PATTERN
from games.moderation import actions, queue, search
from games.moderation.actions import Actor
from games.moderation.admin.read_only import ReadOnly, RowAction
from games.moderation.admin.reasons import PublicReasonForm
from games.moderation.admin.record import visible_actions
from games.moderation.admin.site import site
from games.tournaments import changes, table, totals

_ROWS = 100


@transaction.atomic
def cancel(tournament: Tournament, actor: Actor) -> None:
    changes.cancel(tournament)
    actor.record(Action.Kind.CANCEL_TOURNAMENT, tournament.id, tournament.title)


@transaction.atomic
def void(tournament: Tournament, actor: Actor, player: Player) -> None:
    """Each is voided, and can be restored, like any other result."""
    results = list(_games(tournament).filter(player=player, final=True, void=False))
    if not results:
        raise Refusal("declined", gettext("This player has no result here to void."))
    for game in results:
        actions.void(game, actor)


def _games(tournament: Tournament) -> QuerySet[Game]:
    games = Game.objects.filter(tournament_attempt__entry__tournament=tournament)
    return games.select_related("player__user", "deal", "flag").order_by("id")


def _matching(text: str) -> Q:
    """By name, by its maker or an entrant, or by a pasted link."""
    players = Player.objects.filter(search.players_called(text))
    entered = TournamentEntry.objects.filter(player__in=players).values("tournament")
    is_theirs = Q(maker__in=players) | Q(id__in=entered)
    return containing(text, "title") | Q(id__in=text.partition("?")[0].split("/")) | is_theirs


class TournamentFilter(Filter):
    q = SearchBox(_("Name, player or link"), _matching)


class VoidForm(PublicReasonForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        entrants = Player.objects.filter(tournament_entries__tournament=self.subject)
        in_order = entrants.select_related("user").order_by("user__username", "id")
        self.fields["player"] = forms.ModelChoiceField(in_order, label=_("Player"))
        self.order_fields(["player", "reason"])


@admin.register(Tournament, site=site)
class TournamentAdmin(ReadOnly):
    list_title = _("Tournaments")
    template_folder = "tournaments/admin"
    newest_by = ("created_at", "id")
    filter_form = TournamentFilter
    key_pattern = ID_PATTERN
    row_actions = {
        "void": RowAction(
            void,
            "games.judge_game",
            title=_("Void a player’s results in %(subject)s"),
            effect=_("Each of their finished games there scores nothing, until it is restored."),
            button=_("Void results"),
            done=_("The results are void."),
            form=VoidForm,
            dangerous=True,
        ),
        "cancel": RowAction(
            cancel,
            "games.delete_tournament",
            title=_("Cancel %(subject)s"),
            effect=_(
                "Its name, table and winner are taken down for good, and it does not repeat. "
                "Games in play go on as practice."
            ),
            button=_("Cancel the tournament"),
            done=_("This tournament was cancelled."),
            dangerous=True,
        ),
    }

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return may_see_games(request) or request.user.has_perm("games.delete_tournament")

    def for_display(self, rows: QuerySet[Tournament]) -> QuerySet[Tournament]:
        return rows.select_related("maker__user", "club").annotate(players=Count("entries"))

    def page_context(self, request: HttpRequest, subject: Tournament) -> dict[str, Any]:
        totals.catch_up([subject])
        places = table.places(subject, 0, _ROWS)
        players = Player.objects.select_related("user").in_bulk(e.player_id for _r, e in places)
        context = super().page_context(request, subject) | {
            "places": [(rank, entry, players.get(entry.player_id)) for rank, entry in places],
            "actions": visible_actions(request).filter(subject=subject.id)[:50],
        }
        if may_see_games(request):
            context["backlog"] = queue.screen_some()
            context["games"] = _games(subject).filter(flag__in=queue.waiting())[:_ROWS]
        return context
