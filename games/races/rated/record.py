"""A race rating in statistics, on a profile and in the list of the best."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Max, Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.core.names import public_names
from games.core.records import Tile
from games.core.results import Row, Table, shared_ranks
from games.core.unranked import RANKED_ACCOUNT
from games.models import ListedRacer, Player
from games.races.rated import ratings

FEWEST_LISTED, MOST_LISTED = 5, 10
_CHARTED = 200
_CAUGHT_UP_AT_ONCE = 10  # by a reader of the list. A chore does the rest.


def figures(player: Player | None) -> dict[str, Any]:
    return {"race_rating": round(ratings.rating_of(player).points)}


def summary(player: Player | None) -> dict[str, Any] | None:
    """None before their first rated race."""
    if player is None:
        return None
    rating = round(ratings.rating_of(player).points)
    totals = ratings.counted(player).aggregate(
        races=Count("pk"), wins=Count("pk", filter=Q(won=True)), best=Max("rating")
    )
    to_go = max(ratings.PROVISIONAL_RACES - totals["races"], 0)
    return totals | {"rating": rating, "to_go": to_go} if totals["races"] else None


def stats_section(request: HttpRequest, player: Player) -> str:
    found = summary(player)
    return render_to_string("races/stats.html", found | _chart(player, found)) if found else ""


def tiles(player: Player, shows_history: bool) -> Iterator[Tile]:
    """Each opponent is shown the rating, so it is public."""
    if found := summary(player):
        note = _("provisional") if found["to_go"] else ""
        yield Tile(
            35, _("Race rating"), str(found["rating"]), {"race_rating": found["rating"]}, note
        )


def profile_section(request: HttpRequest, player: Player, shows_history: bool) -> str:
    found = summary(player) if shows_history else None
    if found is None or found["races"] < 2:
        return ""
    return render_to_string("races/profile.html", _chart(player, found))


def exported(player: Player) -> dict[str, int]:
    """The rating after each rated game, by its id."""
    ratings.catch_up(player)
    after = ratings.counted(player).values_list("game", "rating")
    return {game: round(rating or 0) for game, rating in after}


def best_racers(viewer: Player | None) -> Table | None:
    """The top of the list, and the viewer's own row. None while too few accounts are on it."""
    ratings.catch_up_everyone(_CAUGHT_UP_AT_ONCE)
    listed = ListedRacer.objects.filter(RANKED_ACCOUNT)
    shown = list(listed.order_by("-rating", "player")[:MOST_LISTED])
    if len(shown) < FEWEST_LISTED:
        return None
    ranks = shared_ranks(entry.rating for entry in shown)
    own = listed.filter(player=viewer).first() if viewer else None
    if own and own not in shown:
        shown.append(own)
        ranks.append(listed.filter(rating__gt=own.rating).count() + 1)
    names = public_names(entry.player_id for entry in shown)
    rows = [
        Row(rank, names[entry.player_id], (str(entry.rating), entry.races), is_you=entry == own)
        for rank, entry in zip(ranks, shown, strict=True)
        if entry.player_id in names  # unless deleted just now
    ]
    return Table((_("Rating"), _("Races")), rows)


def _chart(player: Player, found: dict[str, Any]) -> dict[str, Any]:
    newest = ratings.counted(player).order_by("-place").values_list("rating", flat=True)
    numbers = range(found["races"], 0, -1)
    points = [(n, round(each or 0)) for n, each in zip(numbers, newest[:_CHARTED], strict=False)]
    return {"points": points[::-1], "lowest": min(rating for _number, rating in points)}
