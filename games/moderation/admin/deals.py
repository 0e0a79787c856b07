"""The deals that have been played."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.filters import Filter, SearchBox
from games.models import Deal
from games.moderation import search, unopened
from games.moderation.admin.site import site
from games.moderation.admin.with_cards import WithCards
from games.play import par
from games.play.state import describe_position


class DealFilter(Filter):
    q = SearchBox(_("Deal number or daily’s date"), lambda text: Q(id__in=search.deals_meant(text)))


@admin.register(Deal, site=site)
class DealAdmin(WithCards):
    list_title = _("Deals")
    filter_form = DealFilter
    key_pattern = "[0-9]{1,18}"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        return unopened.visible_deals()

    def for_display(self, rows: QuerySet[Deal]) -> QuerySet[Deal]:
        return rows.select_related("daily")

    def deal_of(self, subject: Deal) -> Deal:
        return subject

    def cards_context(self, request: HttpRequest, subject: Deal) -> dict[str, Any]:
        return solution_context(subject)


def solution_context(deal: Deal) -> dict[str, Any]:
    """What the board in parts/deal.html plays."""
    if deal.solved:  # one from the reserve has no line until it is asked for
        par.solve_soon(deal, "admin", patience=2)
    return {"solution": {"start": describe_position(deal.start), "line": deal.solution.split()}}
