"""Finding players and games by what an admin has to hand."""

import re
from datetime import date

from django.contrib.auth import get_user_model
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Lower

from games.models import DailyDeal, Deal, Game, Player
from games.models.game import ID_PATTERN

MOST_PLAYERS = 20
_FEW_DEALS = 3000
# Alone, or in the address that a player pasted.
_GAME = re.compile(rf"(?:.*/)?({ID_PATTERN})/?(?:[?#].*)?")
_DEAL = re.compile(r"(?:deal\s*|.*/deal/)?#?([0-9][0-9,]{0,13})", re.IGNORECASE)
_GUEST = re.compile(r"guest\s*([0-9]{1,15})", re.IGNORECASE)


def players_like(text: str) -> Q:
    if guest := _GUEST.fullmatch(text):
        return Q(pk=int(guest[1]), user=None)
    accounts = get_user_model().objects.filter(username__icontains=text)
    return Q(user__in=accounts)


def players_meant(text: str) -> list[int]:
    """The player of that name, or failing that those whose names hold it: one too many at most."""
    accounts = get_user_model().objects.alias(name=Lower("username")).filter(name=text.lower())
    named = list(Player.objects.filter(user__in=accounts).values_list("pk", flat=True))
    if named or _DEAL.fullmatch(text):
        return named
    alike = Player.objects.filter(players_like(text))
    return list(alike.values_list("pk", flat=True)[: MOST_PLAYERS + 1])


def deals_meant(text: str) -> list[int]:
    """A number means that deal under any rules, and a date means its daily."""
    if number := _DEAL.fullmatch(text):
        numbered = Deal.objects.filter(number=int(number[1].replace(",", "")))
        return list(numbered.values_list("pk", flat=True))
    try:
        daily = DailyDeal.objects.filter(date=date.fromisoformat(text))
    except ValueError:
        return []
    return list(daily.values_list("deal", flat=True))


def games_meant(text: str, players: list[int]) -> Q:
    game = _GAME.fullmatch(text)
    return (
        Q(player__in=players) | Q(deal__in=deals_meant(text)) | Q(id__in=[game[1]] if game else [])
    )


def under_rules(games: QuerySet[Game], rules: Q) -> QuerySet[Game]:
    """Starts from the deals if they are few, and from the newest games if not.

    Either way round is slow for the other case, and SQLite's planner cannot tell them apart.
    """
    deals = Deal.objects.filter(rules)
    if deals[:_FEW_DEALS].count() < _FEW_DEALS:
        return games.filter(deal__in=deals)
    return games.filter(Exists(deals.filter(pk=OuterRef("deal"))))
