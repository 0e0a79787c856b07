"""Finding players and games by what an admin has to hand."""

import re

from django.contrib.auth import get_user_model
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core.filters import containing
from games.engine import MAX_DEAL
from games.models import DailyDeal, Deal, Game, Player
from games.moderation import search_text

MOST_PLAYERS = 20
_FEW_DEALS = 3000
_GUEST = re.compile(r"guest\s*([0-9]{1,15})", re.IGNORECASE)
_NOTHING = Q(pk__in=[])


def players_like(text: str, *, by_email: bool = False) -> Q:
    if guest := _GUEST.fullmatch(text):
        return Q(pk=int(guest[1]), user=None)
    if player := search_text.row_id(text, "player"):
        return Q(pk=player)
    if account := search_text.row_id(text, "user"):
        return Q(user=account)
    accounts = get_user_model().objects
    found = accounts.with_name_holding(text)
    return Q(user__in=found | accounts.filter(containing(text, "email")) if by_email else found)


def players_called(text: str, *, by_email: bool = False) -> Q:
    """Guests too, by the names that they chose."""
    guests = containing(text.removesuffix(" (guest)"), "guest_name")
    return players_like(text, by_email=by_email) | guests


def owner_of_game(text: str) -> Q:
    game = search_text.game_id(text)
    return Q(pk__in=Game.objects.filter(id=game).values("player")) if game else _NOTHING


def players_meant(text: str) -> list[int]:
    """The player of that name, or failing that those whose names hold it: one too many at most."""
    accounts = get_user_model().objects.named(text)
    named = list(Player.objects.filter(user__in=accounts).values_list("pk", flat=True))
    if named or search_text.deal_number(text) is not None:
        return named
    alike = Player.objects.filter(players_like(text))
    return list(alike.values_list("pk", flat=True)[: MOST_PLAYERS + 1])


def deals_meant(text: str) -> list[int]:
    """A number means that deal under any rules that it does not name, and a date its daily."""
    if row := search_text.row_id(text, "deal"):
        return [row]
    if (number := search_text.deal_number(text)) and number <= MAX_DEAL:
        numbered = Deal.objects.filter(_rules_named(text), number=number)
        return list(numbered.values_list("pk", flat=True))
    day = search_text.day(text)
    return list(DailyDeal.objects.filter(date=day).values_list("deal", flat=True)) if day else []


def _rules_named(address: str) -> Q:
    query = search_text.query(address)
    cells = Q(cells=query["cells"]) if re.fullmatch("[0-9]", query.get("cells", "")) else Q()
    return cells & (Q(any_card=True) if query.get("any_card") in ("1", "true", "on") else Q())


def games_meant(text: str, players: list[int]) -> Q:
    """A date with its time is how the list names a game: by when it was dealt."""
    if search_text.has_time(text) and (dealt := during(text, "created_at")) != _NOTHING:
        return dealt
    game = search_text.game_id(text)
    return Q(player__in=players) | Q(deal__in=deals_meant(text)) | Q(id__in=[game] if game else [])


def actions_meant(text: str) -> Q:
    """A date means what was done on it, and what was done to its daily."""
    named = containing(text.removesuffix("’s game"), "player_name")
    subjects = [str(each) for each in (search_text.game_id(text), search_text.day(text)) if each]
    player = search_text.row_id(text, "player")
    return (
        named
        | containing(text, "admin_name", "subject", "detail", "reason")
        | Q(subject__in=subjects)
        | Q(player__in=[player] if player else [])
        | during(text, "at")
    )


def during(text: str, column: str) -> Q:
    span = search_text.span(text)
    return Q(**{f"{column}__gte": span[0], f"{column}__lt": span[1]}) if span else _NOTHING


def under_rules(games: QuerySet[Game], rules: Q) -> QuerySet[Game]:
    """Starts from the deals if they are few, and from the newest games if not.

    Either way round is slow for the other case, and SQLite's planner cannot tell them apart.
    """
    deals = Deal.objects.filter(rules)
    if deals[:_FEW_DEALS].count() < _FEW_DEALS:
        return games.filter(deal__in=deals)
    return games.filter(Exists(deals.filter(pk=OuterRef("deal"))))
