"""A player's puzzles, for their statistics and their export."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Max, Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.core.records import Tile
from games.history.exports import with_play
from games.models import Player, Status
from games.puzzles import ratings
from games.puzzles.terms import PUZZLE, Terms

_CHARTED = 200
_LISTED = 20


def stats_section(request: HttpRequest, player: Player) -> str:
    ratings.catch_up(player)
    rated = player.puzzle_attempts.filter(place__gt=0, game__void=False)
    rows = rated.order_by("-place").values("place", "rating", "puzzle", "game__status")
    latest = list(rows[:_CHARTED])[::-1]
    if not latest:
        return ""
    solved = Count("pk", filter=Q(game__status=Status.WON))
    totals = rated.aggregate(tried=Count("pk"), solved=solved, best=Max("rating"))
    points = [(row["place"], round(row["rating"] or 0)) for row in latest]
    context = totals | {
        "best": round(totals["best"]),
        "rating": points[-1][1],
        "points": points,
        "lowest": min(rating for _place, rating in points),
        "latest": latest[-_LISTED:],
    }
    return render_to_string("puzzles/stats.html", context)


def figures(player: Player | None) -> dict[str, Any]:
    return {"puzzle_rating": round(ratings.rating_of(player).points)}


def tiles(player: Player, shows_history: bool) -> Iterator[Tile]:
    """No table shows a rating."""
    if shows_history and player.puzzle_attempts.filter(game__final=True, game__void=False).exists():
        rating = round(ratings.rating_of(player).points)
        yield Tile(40, _("Puzzle rating"), str(rating), {"puzzle_rating": rating})


def exported(player: Player) -> dict[str, Any]:
    """Every game of a puzzle, oldest first."""
    ratings.catch_up(player)
    after = dict(player.puzzle_attempts.filter(place__gt=0).values_list("game", "rating"))
    games = player.games.filter(kind=PUZZLE).select_related("deal").order_by("created_at", "id")
    rows = [
        {
            "game": game.id,
            "puzzle": Terms.of(game).puzzle,
            "moves": game.deal.par,
            "dealt_at": game.created_at,
            "ended_at": game.ended_at,
            "status": game.status,
            "ending": game.ending or None,
            "practice": game.practice,
            "void": game.void,
            "rating": None if (rating := after.get(game.id)) is None else round(rating),
            **play,
        }
        for game, play in with_play(list(games))
    ]
    return {"puzzles": rows} if rows else {}
