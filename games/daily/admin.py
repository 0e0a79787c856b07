"""Daily deals: those that have opened, and a look at those to come."""

from datetime import date
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.daily import curating, dates, deals, looks
from games.daily.leaderboard import Leaderboard
from games.models import Action, DailyDeal, Deal
from games.models.daily import DATE_PATTERN, opens_at
from games.moderation.admin.deals import solution_context
from games.moderation.admin.read_only import RowAction
from games.moderation.admin.record import visible_actions
from games.moderation.admin.site import site
from games.moderation.admin.with_cards import WithCards

_CURATE = "games.change_dailydeal"
_DATE = "j M Y"
_DAYS_LISTED = 7
_DAYS_AHEAD = 366


@admin.register(DailyDeal, site=site)
class DailyAdmin(WithCards):
    list_title = _("Dailies")
    template_folder = "daily/admin"
    newest_by = ("date",)
    key_pattern = DATE_PATTERN
    row_actions = {
        "preview": RowAction(
            lambda daily, actor: curating.preview_daily(daily.date, actor),
            _CURATE,
            title=_("Preview %(subject)s"),
            effect=_(
                "You will see the cards and a solution before any player can, "
                "so your own attempt at that date will be practice."
            ),
            button=_("Show the deal"),
            done=_("Your preview is on record."),
        ),
        "replace": RowAction(
            lambda daily, actor: curating.replace_daily(daily.date, actor),
            _CURATE,
            title=_("Replace %(subject)s"),
            effect=_(
                "A new shuffle of the same difficulty takes its place. You will see it, "
                "so your own attempt at that date will be practice."
            ),
            button=_("Replace the deal"),
            done=_("The deal is replaced."),
            dangerous=True,
        ),
    }

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyDeal]:
        return DailyDeal.objects.filter(date__lte=dates.open_days()[-1])

    def for_display(self, rows: QuerySet[DailyDeal]) -> QuerySet[DailyDeal]:
        return rows.select_related("deal")

    def find(self, request: HttpRequest, key: str) -> DailyDeal:
        """A date that nobody has asked for yet has a page, though it has no deal."""
        try:
            day = date.fromisoformat(key)
        except ValueError:
            raise Http404 from None
        ahead = _DAYS_AHEAD if request.user.has_perm(_CURATE) else 0
        if not dates.FIRST_DAY <= day <= dates.open_days()[-1] + ahead * dates.DAY:
            raise Http404
        return deals.stored(day) or DailyDeal(date=day)

    def decisions_on(self, subject: DailyDeal) -> QuerySet[Action]:
        return Action.objects.filter(kind=Action.Kind.REPLACE, subject=str(subject.date))

    def name_of(self, subject: DailyDeal) -> str:
        return gettext("the daily for %(date)s") % {"date": date_format(subject.date, _DATE)}

    def list_context(self, request: HttpRequest) -> dict[str, Any]:
        open_days = dates.open_days()
        coming = [open_days[-1] + ahead * dates.DAY for ahead in range(1, _DAYS_LISTED + 1)]
        shown = request.user.has_perm(_CURATE) and "after" not in request.GET
        return {"open_days": open_days, "coming": coming if shown else []}

    def page_context(self, request: HttpRequest, subject: DailyDeal) -> dict[str, Any]:
        day, opened = subject.date, dates.has_opened(subject.date)
        context = {
            "title": gettext("Daily for %(date)s") % {"date": date_format(day, _DATE)},
            "day": day,
            "opened": opened,
            "opens_at": opens_at(day),
            "actions": visible_actions(request).filter(subject=str(day), player=None, game=None),
        }
        if not (subject.deal_id and (opened or looks.has_looked(request.user.pk, day))):
            return context
        leaderboard = Leaderboard(day)
        context |= {"entries": len(leaderboard), "leaders": leaderboard.rows(0, 10)}
        return super().page_context(request, subject) | context | {"deal": subject.deal}

    def deal_of(self, subject: DailyDeal) -> Deal | None:
        return subject.deal if subject.deal_id else None

    def look(self, request: HttpRequest, subject: DailyDeal) -> HttpResponse:
        """A coming deal takes a preview, which asks for a reason."""
        if not dates.has_opened(subject.date):
            return redirect(self.address(subject, "preview"))
        return super().look(request, subject)

    def cards_context(self, request: HttpRequest, subject: DailyDeal) -> dict[str, Any]:
        return solution_context(subject.deal)


@site.overview_panel("daily/admin/today.html")
def _today() -> dict[str, Any]:
    today = timezone.localdate()
    daily, leaderboard = deals.stored(today), Leaderboard(today)
    return {
        "daily": daily,
        "attempts": daily and daily.deal.games.count(),
        "entries": len(leaderboard),
        "leaders": leaderboard.rows(0, 3),
    }
