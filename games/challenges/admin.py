"""Challenges in the admin. A result is judged on its game's own page."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.filters import Filter, SearchBox
from games.core.staff import may_see_games
from games.models import Challenge, ChallengeEntry, Game
from games.models.game import ID_PATTERN
from games.moderation.admin.read_only import ReadOnly
from games.moderation.admin.site import site


def _matching(text: str) -> Q:
    entries = ChallengeEntry.objects.filter(player__user__in=get_user_model().objects.named(text))
    return Q(id=text.rpartition("/")[2]) | Q(id__in=entries.values("challenge"))


class ChallengeFilter(Filter):
    q = SearchBox(_("Link or username"), _matching)


@admin.register(Challenge, site=site)
class ChallengeAdmin(ReadOnly):
    list_title = _("Challenges")
    template_folder = "challenges/admin"
    filter_form = ChallengeFilter
    key_pattern = ID_PATTERN
    newest_by = ("created_at", "id")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return may_see_games(request)

    def for_display(self, rows: QuerySet[Challenge]) -> QuerySet[Challenge]:
        senders = ChallengeEntry.objects.filter(is_sender=True).select_related("player__user")
        rows = rows.select_related("deal").annotate(players=Count("entries"))
        return rows.prefetch_related(Prefetch("entries", senders, to_attr="senders"))

    def page_context(self, request: HttpRequest, subject: Challenge) -> dict[str, Any]:
        games = Game.objects.filter(challenge_entries__challenge=subject)
        shown = games.select_related("player__user", "deal", "flag").order_by("created_at")
        return {"title": _("Challenge"), "challenge": subject, "games": shown}
