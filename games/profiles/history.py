"""The part of a profile that shows a player's history, once they have chosen to."""

from collections.abc import Iterable
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import records
from games.demo.season import simulated_players
from games.history import queries
from games.models import Game, Player, Profile, Status

_LATEST = 7


def exported(player: Player) -> dict[str, Any]:
    choice = Profile.objects.filter(player=player).values("shows_history").first()
    return {"profile": choice} if choice else {}


def tiles(player: Player, shows_history: bool) -> Iterable[records.Tile]:
    if not shows_history:
        return
    won = Count("pk", filter=Q(status=Status.WON))
    totals = _shown_games(player).aggregate(played=Count("pk"), won=won)
    if totals["played"]:
        note = _("of %(played)s") % {"played": intcomma(totals["played"])}
        yield records.Tile(50, _("Games won"), intcomma(totals["won"]), totals, note)


def latest_games(request: HttpRequest, player: Player, shows_history: bool) -> str:
    """With no deal's number and no link, since others may yet play the cards in a contest."""
    games = latest(player) if shows_history else []
    return render_to_string("profiles/games.html", {"games": games}) if games else ""


def latest(player: Player) -> list[Game]:
    newest = _shown_games(player).order_by(*queries.OLDEST_FIRST).reverse()
    return queries.in_full(list(newest.values_list("id", flat=True)[:_LATEST]))


def add_to_demo(days: int) -> None:
    Profile.objects.create(player=simulated_players()[0], shows_history=True)


def _shown_games(player: Player) -> QuerySet[Game]:
    """Those that statistics count, but for any of a daily or race that is not over."""
    return player.games.counted().exclude(closes_at__gt=timezone.now())
