"""Keeping the cards of a date that has not opened out of every list and page."""

from django.db.models import Exists, OuterRef, QuerySet

from games.daily import dates
from games.models import DailyDeal, Deal, Game


def opened_dailies() -> QuerySet[DailyDeal]:
    return DailyDeal.objects.filter(date__lte=dates.open_days()[-1])


def visible_games() -> QuerySet[Game]:
    return Game.objects.exclude(deal__in=_hidden_deal_ids())


def visible_deals() -> QuerySet[Deal]:
    """Only deals that have been played, which leaves out a daily's that was replaced."""
    played = Exists(Game.objects.filter(deal=OuterRef("pk")))
    return Deal.objects.filter(played).exclude(id__in=_hidden_deal_ids())


def _hidden_deal_ids() -> list[int]:
    unopened = DailyDeal.objects.filter(date__gt=dates.open_days()[-1])
    return list(unopened.values_list("deal", flat=True))
