"""A player's puzzles, for their statistics and their export."""

from typing import Any

from django.db.models import Count, Max, Q
from django.template.loader import render_to_string

from games.history.exports import with_play
from games.models import Player, Status
from games.puzzles import ratings
from games.puzzles.terms import PUZZLE, Terms

_CHARTED = 200
_LISTED = 20


def stats_section(player: Player) -> str:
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


def exported(player: Player) -> list[dict[str, Any]]:
    """Every game of a puzzle, oldest first."""
    ratings.catch_up(player)
    after = dict(player.puzzle_attempts.filter(place__gt=0).values_list("game", "rating"))
    games = player.games.filter(kind=PUZZLE).select_related("deal").order_by("created_at", "id")
    return [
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
