"""The part of a profile that shows a player's history, once they have chosen to."""

from collections.abc import Iterable
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import Count, Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from games.history import queries
from games.models import Game, Player, Profile, Status
from games.play import features

_LATEST = 7


@features.register
class Profiles(features.Feature):
    """Only accounts have profiles, and the choice is deleted with its player."""

    def exported(self, player: Player) -> dict[str, Any]:
        choice = Profile.objects.filter(player=player).values("shows_history").first()
        return {"profile": choice} if choice else {}

    def profile_tiles(self, player: Player, *, full: bool) -> Iterable[features.Tile]:
        if not full:
            return
        won = Count("pk", filter=Q(status=Status.WON))
        totals = _shown_games(player).aggregate(played=Count("pk"), won=won)
        if totals["played"]:
            note = _("of %(played)s") % {"played": intcomma(totals["played"])}
            yield features.Tile(50, _("Games won"), intcomma(totals["won"]), note)

    def profile_sections(self, player: Player, *, full: bool) -> Iterable[features.Section]:
        """With no deal's number and no link, since others may yet play the cards in a contest."""
        if not full:
            return
        newest = _shown_games(player).order_by(*queries.OLDEST_FIRST).reverse()
        if games := queries.in_full(list(newest.values_list("id", flat=True)[:_LATEST])):
            yield features.Section(50, render_to_string("profiles/games.html", {"games": games}))


def _shown_games(player: Player) -> QuerySet[Game]:
    """Those that statistics count, but for any of a daily or race that is not over."""
    return player.games.counted().exclude(closes_at__gt=timezone.now())
