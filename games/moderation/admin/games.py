"""Finding a game, seeing what happened in it, and judging it."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from games.analysis.reviews import review_of
from games.core.refusal import Refusal
from games.models import Deal, Game, Player
from games.models.game import ID_PATTERN
from games.models.moderation import Action, Flag
from games.moderation import actions, queue, unopened
from games.moderation.admin import export
from games.moderation.admin.game_filter import GameFilter
from games.moderation.admin.read_only import RowAction
from games.moderation.admin.reasons import PublicReasonForm
from games.moderation.admin.site import site
from games.moderation.admin.with_cards import WithCards
from games.play import spoilers
from games.play.lookup import find_game
from games.play.state import describe_position

_JUDGE = "games.judge_game"
_LOG_FIELDS = ("version", "do", "move", "auto", "detail", "clock_ms", "cursor", "moves")


@admin.register(Game, site=site)
class GameAdmin(WithCards):
    list_title = _("Games")
    filter_form = GameFilter
    newest_by = ("created_at", "id")
    key_pattern = ID_PATTERN
    row_actions = {
        "clear": RowAction(
            actions.clear_flag,
            _JUDGE,
            title=_("Clear the flag on %(subject)s"),
            effect=_("The result stands, and leaves the queue. The player is told nothing."),
            button=_("Clear flag"),
            done=_("The flag is cleared."),
        ),
        "void": RowAction(
            actions.void,
            _JUDGE,
            title=_("Void %(subject)s"),
            effect=_(
                "The result leaves leaderboards, streaks and statistics until it is restored."
            ),
            button=_("Void result"),
            done=_("The result is void."),
            form=PublicReasonForm,
            dangerous=True,
        ),
        "restore": RowAction(
            actions.restore,
            _JUDGE,
            title=_("Restore %(subject)s"),
            effect=_("The result counts again, and any flag on it is cleared."),
            button=_("Restore result"),
            done=_("The result is restored."),
        ),
    }

    def get_urls(self) -> list[URLPattern]:
        download = self.admin_site.admin_view(require_POST(self.export))
        return [
            path("export/", download, name=self.url_name("export")),
            self.route("log", require_safe(self.log)),
            self.route("review", require_safe(self.review)),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return unopened.visible_games()

    def for_display(self, rows: QuerySet[Game]) -> QuerySet[Game]:
        return rows.select_related("player__user", "deal", "flag")

    def find(self, request: HttpRequest, key: str) -> Any:
        find_game(key)  # ends it if it is overdue
        return super().find(request, key)

    def decisions_on(self, subject: Game) -> QuerySet[Action]:
        return subject.actions.all()

    def name_of(self, subject: Game) -> str:
        return gettext("%(player)s’s game") % {"player": subject.player}

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        form = GameFilter(request.GET)
        asked = form.cleaned_data if form.is_valid() else {}
        return {
            "backlog": queue.screen_some(),
            "only_player": Player.objects.filter(pk=asked.get("player") or 0).first(),
            "only_deal": unopened.visible_deals().filter(pk=asked.get("deal") or 0).first(),
        }

    def page_context(self, request: HttpRequest, subject: Game) -> dict[str, Any]:
        queue.screen_game(subject)
        return super().page_context(request, subject) | {
            "title": self.name_of(subject),
            "is_own": actions.is_own(subject, request.user),
            "may_judge": request.user.has_perm(_JUDGE) and actions.may_judge(subject, request.user),
            "flag": Flag.objects.filter(game=subject).first(),
            "next_flag": queue.waiting().exclude(game=subject).order_by("-id").first(),
            "actions": subject.actions.order_by("-id"),
        }

    def deal_of(self, subject: Game) -> Deal:
        return subject.deal

    def cards_context(self, request: HttpRequest, subject: Game) -> dict[str, Any]:
        return {"start": describe_position(subject.deal.start)}

    def log(self, request: HttpRequest, game: Game) -> HttpResponse:
        """The events after the version that the page already has."""
        if warning := spoilers.look_warning(request, game.deal):
            return _refuse(Refusal("forbidden", warning))
        after = request.GET.get("after", "0")
        if not (after.isdecimal() and len(after) < 10):
            return _refuse(Refusal("malformed", _("“after” must be a version number.")))
        events = game.events.filter(version__gt=int(after), version__lte=game.version)
        return JsonResponse({"events": list(events.order_by("version").values(*_LOG_FIELDS))})

    def review(self, request: HttpRequest, game: Game) -> HttpResponse:
        if warning := spoilers.look_warning(request, game.deal):
            return _refuse(Refusal("forbidden", warning))
        try:
            found = review_of(game, ("admin", request.user.pk))
        except Refusal as refusal:
            return _refuse(refusal)
        return JsonResponse(found or {}, status=200 if found else 202)

    def export(self, request: HttpRequest) -> HttpResponseBase:
        """The ticked games, or with `all`, every game that the filter matches."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        form, ticked = GameFilter(request.GET), export.ticked_ids(request.POST.getlist("game"))
        if form.is_valid() and ("all" in request.POST or ticked):
            queue.screen_all()
            games = self.get_queryset(request)
            chosen = form.narrow(games) if "all" in request.POST else games.filter(id__in=ticked)
            return export.download(request, self._pages(chosen))
        messages.warning(request, _("Tick the games to export."))
        return redirect(f"{reverse('admin:games_game_changelist')}?{request.GET.urlencode()}")

    def _pages(self, games: QuerySet[Game]) -> Iterator[list[Game]]:
        after, more = None, True
        while more:
            rows, more = self.page(games, after, size=500)
            yield rows
            after = self.place_of(rows[-1]) if more else None


def _refuse(refusal: Refusal) -> HttpResponse:
    return JsonResponse({"error": refusal.as_json()}, status=refusal.status)
