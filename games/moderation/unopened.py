"""Keeping cards that nobody may see yet, such as a coming daily's, out of every list and page."""

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Deal, Game
from games.play.spoilers import hidden_deals


def visible_games() -> QuerySet[Game]:
    return Game.objects.exclude(deal__in=hidden_deals())


def visible_deals() -> QuerySet[Deal]:
    """Only deals that have been played, which leaves out a daily's that was replaced."""
    played = Exists(Game.objects.filter(deal=OuterRef("pk")))
    return Deal.objects.filter(played).exclude(id__in=hidden_deals())
